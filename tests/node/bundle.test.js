import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as maybeset from 'maybeset';
import { bundle, downloadBytes } from '../../scripts/lib/bundle.js';
import { MODULES } from '../../scripts/modules.js';

const importing = (name) => `export { ${name} } from 'maybeset'`;

describe('bundled and gzipped', () => {
  for (const [module, { classes, entry, budget }] of Object.entries(MODULES)) {
    const scripts = classes.map((name) => [name, importing(name)]);
    if (entry) scripts.push([entry, `export * from '${entry}'`]);

    for (const [name, script] of scripts) {
      it(`${name} is at most ${budget} bytes`, (t) => {
        const bytes = downloadBytes(script);
        t.diagnostic(`${name} (${module}): ${bytes} bytes`);
        assert.ok(bytes <= budget, `${bytes} bytes`);
      });
    }
  }

  it('has a budget for every export that loads WebAssembly, but for load, which takes all', () => {
    const listed = Object.values(MODULES).flatMap(({ classes }) => classes);
    const unlisted = Object.keys(maybeset).filter((name) => !listed.includes(name));
    assert.deepEqual(
      unlisted.filter((name) => bundle(importing(name)).includes('WebAssembly.Instance')),
      ['load'],
    );
  });

  it('leaves the scanner out of BlocklistClient, and the client out of the scanner', () => {
    const scanner = bundle(`export * from 'maybeset/scan'`);
    for (const sign of [/urldefense/, /get_path_validator/, /isIcann/]) {
      assert.match(scanner, sign);
      assert.doesNotMatch(bundle(importing('BlocklistClient')), sign);
    }
    assert.doesNotMatch(scanner, /WebAssembly/);
  });

  it('is ASCII, so that a wrong charset cannot damage the inlined wasm', () => {
    const script = bundle(`export * from 'maybeset'`, { charset: 'utf8' });
    assert.equal(Buffer.byteLength(script), script.length);
  });
});
