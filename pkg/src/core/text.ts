// Jest's jsdom environment hides these two globals, so the library imports them from here. An
// `import` of `node:util` would break bundling for browsers.

const util = () => globalThis.process.getBuiltinModule('util') as unknown as typeof globalThis;

export const TextDecoder = globalThis.TextDecoder ?? util().TextDecoder;
export const TextEncoder = globalThis.TextEncoder ?? util().TextEncoder;

/** The text of UTF-8 `bytes`. A byte-order mark is kept. */
export function decode(bytes?: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}
