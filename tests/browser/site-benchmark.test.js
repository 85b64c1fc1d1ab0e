import assert from 'node:assert/strict';
import { it } from 'node:test';
import { StaticFilter } from 'maybeset';
import { urls } from '../../benches/lib/urls.js';
import { fileSize } from '../../www/site/shared/format.js';
import { SLOW } from '../node/support/slow.js';
import { inEachBrowser } from './site/visitor.js';

inEachBrowser('the benchmark', (visit) => {
  it('stops when told, and races both peers', SLOW, async (t) => {
    const tab = await visit(t, 'benchmark.html');
    // The longer race, lest it end before it is stopped.
    await tab.page.select('#keys', '1000000');
    await tab.presses('Run');
    await tab.presses('Stop');
    await tab.sees('#status', 'Stopped');

    await tab.page.select('#keys', '100000');
    await tab.presses('Run');
    await tab.sees('#status', /^[\d.]+ times as \w+, \d+% smaller/, 300_000);
    const rows = await tab.texts('#query li, #build li');
    for (const row of rows) assert.match(row, /[1-9][\d,]* ns/);
    assert.equal(rows.filter((row) => row.startsWith('npm bloom')).length, 3);
    const [smallest] = await tab.texts('#size .value b');
    assert.equal(smallest, fileSize(StaticFilter.build(urls(100_000, 1)).toBytes().length));

    await tab.page.select('#keys', '1000000');
    await tab.sees('#status', 'Ready');
    await tab.sees('#results', []);
    await tab.page.select('#keys', '100000');
    await tab.sees('#status', 'on 100,000 keys');
  });

  it('holds its choice of keys while racing, and stops when left', async (t) => {
    const tab = await visit(t, 'benchmark.html');
    await tab.page.select('#keys', '1000000');
    await tab.presses('Run');
    await tab.sees('#keys:enabled', []);
    await tab.leavesAndReturns();
    await tab.button('Run');
    await tab.sees('#keys:disabled, #results', []);
  });
});
