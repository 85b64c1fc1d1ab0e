import { checkSize, MaybesetError } from './errors.js';

/** Bytes for each call of `String.fromCharCode`, which takes a limited number of arguments. */
const CHUNK_BYTES = 8192;
/** The base64 of a much larger file would exceed V8's longest string, and crash the process. */
const MAX_BYTES = 2 ** 28;

export function toBase64(bytes: Uint8Array): string {
  checkSize('a file as text', bytes.length, MAX_BYTES);
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw new MaybesetError('CORRUPT_DATA', 'this is not base64; pass the string from toJSON()');
  }
}
