// Access to Node from code that is also bundled for browsers.

/** One of Node's modules. It is not imported, since a bundler would try that for browsers too. */
export const builtin = ((name: string) =>
  process.getBuiltinModule(name)) as typeof process.getBuiltinModule;

/**
 * package.json maps `#replace-file` to node/replace.ts in Node, and to this file elsewhere. Every
 * client imports this file anyway, so a bundler need not split off a chunk for it.
 */
export function replaceFile(_path: string, _content: Uint8Array): Promise<void> {
  return Promise.reject(new Error('this bundle was not built for Node'));
}
