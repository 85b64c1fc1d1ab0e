import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { FilterClient } from 'maybeset';
import { publish } from 'maybeset/node';
import { temporaryFolder } from './support/helpers.js';

const pemOf = (key, options) => key.export({ type: 'pkcs8', format: 'pem', ...options });
const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const pem = pemOf(pair.privateKey);
const spki = pair.publicKey.export({ type: 'spki', format: 'der' });
const publicKey = spki.subarray(-65).toString('base64');

/** `text` itself, and the path of a file that holds it. */
function bothForms(t, text) {
  const path = join(temporaryFolder(t), 'key.pem');
  writeFileSync(path, text);
  return [text, path];
}

describe('the option sign', () => {
  for (const [name, text] of Object.entries({
    'in PKCS #8': pem,
    'in SEC 1': pemOf(pair.privateKey, { type: 'sec1' }),
    'saved on Windows': `\ufeff${pem.replaceAll('\n', '\r\n')}`,
    'that is indented': pem.replace(/^/gm, '    '),
    'with blank lines': pem.replaceAll('\n', '\n\n'),
    'with spaces for line breaks': pem.replaceAll('\n', ' '),
    'with no line breaks': pem.replaceAll('\n', ''),
    'among other text': `KEY="${pem.trim()}"`,
    'after its public key': pemOf(pair.publicKey, { type: 'spki' }) + pem,
  })) {
    it(`takes a key ${name}`, async (t) => {
      for (const sign of bothForms(t, text)) {
        const out = temporaryFolder(t);
        await publish(['a'], { out, sign });
        assert.equal((await FilterClient.open(out, { publicKey })).has('a'), true);
      }
    });
  }

  for (const [name, text] of Object.entries({
    'on P-384': pemOf(generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey),
    'on secp256k1': pemOf(generateKeyPairSync('ec', { namedCurve: 'secp256k1' }).privateKey),
    'for Ed25519': pemOf(generateKeyPairSync('ed25519').privateKey),
    'that is encrypted': pemOf(pair.privateKey, { cipher: 'aes-256-cbc', passphrase: 'secret' }),
    'that is cut': pem.slice(0, 150),
    'that is public': pemOf(pair.publicKey, { type: 'spki' }),
  })) {
    it(`refuses a key ${name}, and does not repeat it`, async (t) => {
      for (const sign of bothForms(t, text)) {
        const error = await publish(['a'], { out: temporaryFolder(t), sign }).catch((e) => e);
        assert.equal(error.code, 'INVALID_OPTION');
        assert.equal(inspect(error, { showHidden: true }).includes(text.split('\n')[1]), false);
      }
    });
  }
});
