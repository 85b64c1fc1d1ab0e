import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bundle } from '../../scripts/lib/bundle.js';
import { newPage } from './support.js';

const SCRIPT = `
  import { StaticFilter } from 'maybeset';
  globalThis.filter = StaticFilter.build(['a', 'b']);
  filter.applyPatch(filter.createPatch(['a', 'b'], ['a', 'b', 'c']));`;

it("a browser's console has a filter's current info, even in minified code", async (t) => {
  const page = await newPage(t);
  await page.evaluate(bundle(SCRIPT, { format: 'iife' }));
  assert.equal(await page.evaluate('filter.current.count'), 3);
});
