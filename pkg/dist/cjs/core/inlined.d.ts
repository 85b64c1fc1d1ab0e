/**
 * Compiles a module that scripts/lib/wasm/glue.js has written as text.
 *
 * Each byte is one character: its low seven bits plus 45, modulo 128, so that common opcodes need no
 * escapes. The prefix `_` sets the top bit. The prefix `^` escapes a character that is itself `_` or
 * `^`. Unlike base64, this keeps byte boundaries, so gzip compresses it better and the download is a
 * fifth smaller.
 */
export declare function compileInlined(text: string | (() => WebAssembly.Module), options?: object): WebAssembly.Module;
/** Starts a module that is written as text. */
export declare function instantiate(text: string, imports: WebAssembly.Imports): WebAssembly.Instance;
