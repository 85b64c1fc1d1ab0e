import { showBars } from '../shared/bars.js';
import { find, showFigures, showVerdict } from '../shared/dom.js';
import { followFields } from '../shared/fields.js';
import { counted, fileSize, grouped } from '../shared/format.js';
import { markLoaded } from '../shared/loaded.js';
import { Field } from './field.js';
import { KINDS } from './kinds.js';
import { readCount, readRate } from './numbers.js';
import { LEAST_RATE, MOST_KEYS, sizesFor } from './sizes.js';

/** The chart's width, in smallest filters. To fit the largest would squeeze those that compete. */
const CHART_SPAN = 3.75;

const keysField = new Field('keys', parseKeys);
const rateField = new Field('rate', parseRate, 0.01);
const result = find('#result');
followFields(render);
markLoaded();

/** @param {string} text */
function parseKeys(text) {
  const keys = readCount(text);
  if (keys <= MOST_KEYS) return keys;
  throw new Error(`Even shards are meant for at most ${grouped(MOST_KEYS)} keys. Split the set.`);
}

/** @param {string} text */
function parseRate(text) {
  const rate = readRate(text);
  if (rate >= LEAST_RATE && rate < 1) return rate;
  throw new Error(`It must be at least ${percent(LEAST_RATE)}, and below 100%.`);
}

function render() {
  const [keys, rate] = [keysField.read(), rateField.read()];
  find('#sizing').hidden = !(keys.value && rate.value);
  if (keys.value && rate.value) showSizes(keys.value, rate.value);
  else if (keys.fault) showVerdict(result, 'bad', 'Check the keys', keys.fault);
  else if (rate.fault) showVerdict(result, 'bad', 'Check the rate', rate.fault);
}

/**
 * @param {number} keys
 * @param {number} rate
 */
function showSizes(keys, rate) {
  const { estimates, sharded } = sizesFor(keys, rate);
  const bound = Math.log2(1 / rate);
  const smallest = Math.min(...estimates.map(({ bitsPerKey }) => bitsPerKey));
  const span = CHART_SPAN * smallest;

  const bars = estimates.map(({ kind, byteLength, bitsPerKey }, rank) => {
    const [name, note] = KINDS[kind] ?? [kind, ''];
    const comparison = `${bitsPerKey.toFixed(2)} bits a key`;
    const length = bitsPerKey / span;
    return { name, note, length, value: fileSize(byteLength), comparison, stands: rank === 0 };
  });
  showBars(find('#sizes'), bars);
  find('#sizes').style.setProperty('--bound', `${(100 * bound) / span}%`);
  find('#bound').textContent =
    `The bound: ${bound.toFixed(2)} bits a key, ${fileSize(Math.ceil((keys * bound) / 8))}`;

  find('#shards').hidden = !sharded;
  if (sharded) showShards(sharded, rate);

  const among = (1 / rate).toLocaleString('en-US', { maximumFractionDigits: 2 });
  const asked = `For ${counted(keys, 'key')} at ${percent(rate)}, or 1 in ${among}.`;
  const over = percent(smallest / bound - 1, 2);
  const detail = `${asked} ${bars[0]?.name} is the smallest, at ${over} above the bound.`;
  const form = sharded && sharded === estimates[0] ? ` in ${counted(sharded.shards, 'shard')}` : '';
  showVerdict(result, 'maybe', `${bars[0]?.value}${form}`, detail);
}

/**
 * @param {import('./sizes.js').ShardedEstimate} sharded
 * @param {number} rate
 */
function showShards({ shards, shardBytes, byteLength }, rate) {
  showFigures(find('#shard-figures'), {
    Shards: grouped(shards),
    'Each shard': fileSize(shardBytes),
    'The folder': fileSize(byteLength),
  });
  find('#command').textContent =
    `maybeset build keys.txt --shards ${shards} --rate ${rate} -o folder`;
}

/**
 * @param {number} share
 * @param {number} [maximumSignificantDigits]
 */
function percent(share, maximumSignificantDigits = 6) {
  return share.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits });
}
