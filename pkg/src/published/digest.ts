import { MaybesetError } from '../core/errors.js';
import { TextEncoder } from '../core/text.js';

export const SHA256_BYTES = 32;

export function webCrypto(): SubtleCrypto {
  if (globalThis.crypto?.subtle) return crypto.subtle;
  throw new MaybesetError('INVALID_OPTION', 'crypto.subtle is missing; serve this over HTTPS');
}

export function utf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The SHA-256 of `content`. */
export async function digest(content: string | Uint8Array): Promise<Uint8Array> {
  const bytes = typeof content === 'string' ? utf8(content) : content;
  return new Uint8Array(await webCrypto().digest('SHA-256', bytes as BufferSource));
}

/** The same, in hexadecimal. */
export async function sha256(content: string | Uint8Array): Promise<string> {
  return toHex(await digest(content));
}
