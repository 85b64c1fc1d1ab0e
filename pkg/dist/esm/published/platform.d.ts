/** One of Node's modules. It is not imported, since a bundler would try that for browsers too. */
export declare const builtin: typeof process.getBuiltinModule;
/**
 * package.json maps `#replace-file` to node/replace.ts in Node, and to this file elsewhere. Every
 * client imports this file anyway, so a bundler need not split off a chunk for it.
 */
export declare function replaceFile(_path: string, _content: Uint8Array): Promise<void>;
