// ECDSA on P-256, which every supported browser has. Ed25519 came to Chrome only in 137.

import { fromBase64 } from '../core/base64.js';
import { optionError } from '../core/errors.js';
import { utf8, webCrypto } from './digest.js';

export const ECDSA = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' } as const;

/** Reads the option `publicKey`. An empty one is refused, as it would turn the check off. */
export async function importPublicKeys(
  given: string | readonly string[] | undefined,
): Promise<CryptoKey[]> {
  const subtle = webCrypto();
  const importOne = async (text: string) =>
    subtle.importKey('raw', fromBase64(text) as BufferSource, ECDSA, false, ['verify']);
  const keys = await Promise.all([given ?? []].flat().map(importOne)).catch(() => []);
  if (keys.length > 0) return keys;
  const expected = 'the line that maybeset keygen printed, not empty or a file';
  throw optionError('INVALID_OPTION', 'publicKey', (name) => `${name} must be ${expected}`);
}

/** Whether any of `signatures`, as a manifest has them, is of `text` by any of `keys`. */
export async function isSigned(
  text: string,
  signatures: string[],
  keys: CryptoKey[],
): Promise<boolean> {
  const check = async (key: CryptoKey, signature: string) =>
    webCrypto().verify(ECDSA, key, fromBase64(signature) as BufferSource, utf8(text));
  for (const signature of signatures) {
    for (const key of keys) if (await check(key, signature).catch(() => false)) return true;
  }
  return false;
}
