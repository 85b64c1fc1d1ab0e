import assert from 'node:assert/strict';
import { it } from 'node:test';
import { StaticFilter } from 'maybeset';
import { urls } from '../../benches/lib/urls.js';
import { fileSize } from '../../www/site/shared/format.js';
import { SLOW } from '../node/support/slow.js';
import { inEachBrowser } from './site/visitor.js';

/** A fault that puts a worker with this body in the place of the real one. */
const workerThat = (body) => ({
  'benchmark/worker': (response) =>
    response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end(`onmessage = () => { ${body} };`),
});
const RESULTS = {
  times: { hasMany: 1, has: 2, bloomHas: 3, peerTest: 4, mostUsedHas: 5, build: 6, peerAdd: 7 },
  bytes: { static: 80, bloom: 100, peer: 100 },
};

inEachBrowser('the benchmark', (visit) => {
  it('runs on a double click, and keeps the last results when it stops or fails', async (t) => {
    const tab = await visit(t, 'benchmark.html');
    tab.host.faults = workerThat(`postMessage(${JSON.stringify({ result: RESULTS })})`);
    await tab.presses('Run');
    await tab.sees('#status', '2.0 times as fast, 20% smaller');
    const results = await tab.texts('#results li');
    assert.equal(results.length, 10);

    tab.host.faults = workerThat(`postMessage({ progress: 'An endless round' })`);
    await tab.page.click('#run', { count: 2 });
    await tab.sees('#status', ['Racing… An endless round']);
    await tab.presses('Run');
    await tab.sees('#status, [aria-disabled=true]', ['Run', 'Racing… An endless round']);
    await tab.page.click('#stop', { count: 2 });
    await tab.sees('#status', ['Stopped The results below are from the last finished run.']);
    await tab.sees('#results li', results);

    tab.host.faults = workerThat(`postMessage({ error: 'no memory' })`);
    await tab.presses('Run');
    await tab.sees('#status', /^The race failed.*last finished run.*no memory/);
    await tab.sees('#results li', results);
  });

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
    await tab.sees('[aria-disabled=true]', ['Stop']);
    await tab.sees('#keys:disabled, #results', []);
  });
});
