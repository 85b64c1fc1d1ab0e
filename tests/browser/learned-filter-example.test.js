import assert from 'node:assert/strict';
import { it } from 'node:test';
import { splitNonMembers } from '../../examples/learned-filter/compare.js';
import { LearnedFilter } from '../../examples/learned-filter/learned-filter.js';
import { bundle } from '../../scripts/lib/bundle.js';
import { generatedNames } from '../node/support/examples.js';
import { SLOW } from '../node/support/slow.js';
import { firefoxPage } from './support.js';

it("a learned filter from Node gives the same answers in Firefox's engine", SLOW, async (t) => {
  const { members, others } = generatedNames(5000, 5000);
  const learned = LearnedFilter.build(members, splitNonMembers(others, members, 0), 0.01);
  const entry = "export * from './examples/learned-filter/learned-filter.js'";
  const script = `${bundle(entry, { format: 'iife', globalName: 'lib' })};
    const loaded = new lib.LearnedFilter(new Uint8Array([${learned.toBytes()}]));
    ${JSON.stringify([...members, ...others])}.filter((name) => loaded.has(name))`;

  const passed = await (await firefoxPage(t)).evaluate(script);
  assert.deepEqual(passed, [...members, ...others.filter((name) => learned.has(name))]);
});
