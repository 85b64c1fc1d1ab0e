import assert from 'node:assert/strict';
import { it } from 'node:test';
import { plan } from 'maybeset';
import { fileSize } from '../../www/site/shared/format.js';
import { followsItsFields } from './site/returning.js';
import { inEachBrowser, MARKUP, PHONE } from './site/visitor.js';
import { until } from './until.js';

async function asks(tab, keys, rate) {
  await tab.fills('#keys', keys);
  await tab.fills('#rate', rate);
}

inEachBrowser('the calculator', (visit) => {
  it('plots what plan gives against the bound', async (t) => {
    const tab = await visit(t, 'calculator.html');
    await tab.sees('#bound', '6.64 bits a key, 830 KB');
    await tab.fills('#keys', '5e4');
    await tab.page.focus('#rate-slider');
    await tab.page.keyboard.press('Home');
    await tab.sees('#bound', '29.90 bits a key, 187 KB');

    const estimates = plan({ capacity: 50_000, falsePositiveRate: 1e-9 });
    await tab.sees(
      '.value',
      estimates.map(
        (each) => `${fileSize(each.byteLength)} ${each.bitsPerKey.toFixed(2)} bits a key`,
      ),
    );
    const drawn = await tab.page.$eval('#sizes', (chart) => {
      const bound = chart.style.getPropertyValue('--bound');
      return Number.parseFloat(chart.querySelector('.fill').style.width) / Number.parseFloat(bound);
    });
    assert.equal(drawn.toFixed(3), (estimates[0].bitsPerKey / Math.log2(1e9)).toFixed(3));
  });

  it('reads typed numbers as they were meant, and repeats them', async (t) => {
    const tab = await visit(t, 'calculator.html');
    const size = fileSize(plan({ capacity: 50e6, falsePositiveRate: 0.001 })[0].byteLength);
    for (const keys of ['50M', '50 million', '50.000.000', '50,000,000']) {
      await asks(tab, '', '');
      await tab.page.type('#keys', keys);
      await tab.page.type('#rate', '0,1');
      await tab.sees('#result', `${size} For 50,000,000 keys at 0.1%, or 1 in 1,000.`);
    }
  });

  it('says what is wrong with an input, and shows no stale figures', async (t) => {
    const tab = await visit(t, 'calculator.html');
    await tab.fills('#keys', '2B');
    for (const [keys, rate, reason] of [
      ['', '1', 'Check the keys The field is empty'],
      ['1,500M', '1', 'could be 1,500,000,000 or 1,500,000'],
      [MARKUP, '1', `“${MARKUP}” does not start with a digit`],
      ['1.1T', '1', 'at most 1,000,000,000,000 keys'],
      ['1e999', '1', 'at most 1,000,000,000,000 keys'],
      ['10', '1,000', 'Check the rate “1,000” could be 1% or 1 in 1,000.'],
      ['10', '0', 'Check the rate It must be at least 0.0000001%'],
      ['10', '100', 'below 100%'],
    ]) {
      await asks(tab, keys, rate);
      await tab.sees('#result', reason);
      await tab.sees('#chart, #shards', []);
      assert.equal((await tab.values('[aria-invalid=true]')).length, 1);
    }
  });

  it('answers with shards where one file will not do', async (t) => {
    const tab = await visit(t, 'calculator.html', { viewport: PHONE });
    await tab.fills('#keys', '4e9');
    await tab.sees('#result', '3.38 GB in 4,000 shards For 4,000,000,000 keys at 1%');
    await tab.sees('#shard-figures dd', ['4,000', '844 KB', '3.38 GB']);
    await tab.sees('#command', ['maybeset build keys.txt --shards 4000 --rate 0.01 -o folder']);
    await tab.sees('.name b', ['ShardedFilter']);

    await asks(tab, '1 trillion', '1e-7');
    await tab.sees('#result', '3.75 TB in 100,000 shards');
    assert.ok(await tab.page.$eval('html', (html) => html.scrollWidth === html.clientWidth));

    await tab.fills('#keys', '100M');
    await tab.sees('#result', 'StaticFilter is the smallest');
    await tab.sees('#shards', []);
  });
});

/** The result and the sliders, by what the boxes hold. */
const SHOWN = {
  '1,000,000 1': ['844 KB', '6', '0'],
  '50M 0,1': ['62.6 MB', '7.75', '-1'],
};

followsItsFields('the calculator', 'calculator.html', {
  change: (tab) => asks(tab, '50M', '0,1'),
  async check(tab) {
    const shown = async () => [
      ...(await tab.texts('#result strong')),
      ...(await tab.values('[type=range]')),
    ];
    await until(shown, SHOWN[(await tab.values('#keys, #rate')).join(' ')]);
  },
});
