// The folders of tests/node/fixtures, which earlier releases published.

import { createECDH, createHash, createPrivateKey } from 'node:crypto';
import { cpSync } from 'node:fs';
import { temporaryFolder } from './helpers.js';

export function copyOf(t, fixture) {
  const out = temporaryFolder(t);
  cpSync(new URL(`../fixtures/${fixture}`, import.meta.url), out, { recursive: true });
  return out;
}

/** The key that signed the fixtures. It is made from a word, so that no file holds a private key. */
export function fixtureKey() {
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(createHash('sha256').update('fixtures').digest());
  const point = pair.getPublicKey();
  const parts = [pair.getPrivateKey(), point.subarray(1, 33), point.subarray(33)];
  const [d, x, y] = parts.map((part) => part.toString('base64url'));
  const key = createPrivateKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', d, x, y } });
  return {
    sign: key.export({ type: 'pkcs8', format: 'pem' }),
    publicKey: point.toString('base64'),
  };
}
