import { MaybesetError } from './errors.js';

/**
 * Compiles a module that scripts/lib/wasm/glue.js has written as text.
 *
 * Each byte is one character: its low seven bits plus 45, modulo 128, so that common opcodes need no
 * escapes. The prefix `_` sets the top bit. The prefix `^` escapes a character that is itself `_` or
 * `^`. Unlike base64, this keeps byte boundaries, so gzip compresses it better and the download is a
 * fifth smaller.
 */
export function compileInlined(
  text: string | (() => WebAssembly.Module),
  options?: object,
): WebAssembly.Module {
  // For edge runtimes and the command line, the build replaces the text with a function that gives the module.
  if (typeof text !== 'string') return text();
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; ) {
    const code = text.charCodeAt(i++);
    const low = code >> 1 === 0x2f ? text.charCodeAt(i++) : code;
    bytes[length++] = (code === 0x5f ? 0x80 : 0) | ((low - 45) & 0x7f);
  }
  return Reflect.construct(WebAssembly.Module, [bytes.subarray(0, length), options]);
}

/** Starts a module that is written as text. */
export function instantiate(text: string, imports: WebAssembly.Imports): WebAssembly.Instance {
  try {
    return new WebAssembly.Instance(compileInlined(text), imports);
  } catch (cause) {
    // Firefox's error gives no remedy, and Chromium's suggests 'unsafe-eval', which allows too much.
    const message = globalThis.WebAssembly
      ? `cannot start WebAssembly; a content security policy must allow 'wasm-unsafe-eval' (${cause})`
      : 'this runtime has no WebAssembly';
    throw new MaybesetError('INVALID_OPTION', message, { cause });
  }
}
