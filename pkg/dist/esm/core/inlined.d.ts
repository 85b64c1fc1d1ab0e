/**
 * Compiles a module that scripts/lib/wasm/glue.js has written as text.
 *
 * A character holds a byte's low seven bits, plus 45: that keeps common opcodes from needing escapes.
 * `_` comes first if the top bit is set, and `^` if the character is itself one of these two. Unlike
 * base64, this keeps whole bytes for gzip to match, which saves a fifth of the download.
 */
export declare function compileInlined(text: string | WebAssembly.Module, options?: object): WebAssembly.Module;
/** Starts a module that is written as text. */
export declare function instantiate(text: string, imports: WebAssembly.Imports): WebAssembly.Instance;
