import { showBars } from '../shared/bars.js';
import { find, showVerdict } from '../shared/dom.js';
import { followFields } from '../shared/fields.js';
import { fileSize, grouped, messageOf } from '../shared/format.js';
import { runJob } from '../shared/job.js';
import { markLoaded } from '../shared/loaded.js';

const WORKER = new URL('worker.js', import.meta.url);
/** A bar that is more times the baseline's than this is cut short. */
const LONGEST = 3;

/** @typedef {[name: string, note: string, amount: number]} Entrant */

const choice = find('#keys', HTMLSelectElement);
const status = find('#status');
/** @type {AbortController | undefined} */
let running;
/** @type {Map<number, import('./worker.js').Results>} the last finished run with each number of keys */
const measured = new Map();

setRunning(undefined);
followFields(() => running || showChosen());
// They are two buttons, so that a double press of one does not also do the other's job.
find('#run').addEventListener('click', () => running || run());
find('#stop').addEventListener('click', () => running?.abort());
// A race that slept in the back/forward cache would count the pause.
addEventListener('pagehide', () => running?.abort());
markLoaded();

function showChosen() {
  const keys = Number(choice.value);
  const results = measured.get(keys);
  find('#results').hidden = !results;
  if (results) showResults(keys, results);
  else showVerdict(status, 'none', 'Ready', 'Every figure will come from your own run.');
}

async function run() {
  const keys = Number(choice.value);
  const controller = new AbortController();
  /** @param {string} stage */
  const showStage = (stage) => showVerdict(status, 'none', 'Racing…', stage);
  setRunning(controller);
  showStage('Loading the contenders');
  try {
    measured.set(keys, await runJob(WORKER, keys, showStage, controller.signal));
    showChosen();
  } catch (error) {
    const shown = measured.has(keys)
      ? 'The results below are from the last finished run.'
      : 'Nothing was measured.';
    if (controller.signal.aborted) showVerdict(status, 'none', 'Stopped', shown);
    else showVerdict(status, 'bad', 'The race failed', `${shown} The cause: ${messageOf(error)}.`);
  }
  setRunning(undefined);
}

/** @param {AbortController | undefined} controller */
function setRunning(controller) {
  running = controller;
  choice.disabled = Boolean(running);
  // A button that is `disabled` would lose the focus.
  find('#run').ariaDisabled = `${Boolean(running)}`;
  find('#stop').ariaDisabled = `${!running}`;
  find('#progress').hidden = !running;
}

/**
 * @param {number} keys
 * @param {import('./worker.js').Results} results
 */
function showResults(keys, { times, bytes }) {
  showChart('#query', asTime, {
    ours: [
      ['StaticFilter', 'hasMany', times.hasMany],
      ['StaticFilter', 'has', times.has],
      ['BloomFilter', 'has', times.bloomHas],
    ],
    baseline: ['npm bloomfilter', 'test', times.peerTest],
    others: [['npm bloom-filters', 'has', times.mostUsedHas]],
  });
  showChart('#build', asTime, {
    ours: [['StaticFilter', 'build', times.build]],
    baseline: ['npm bloomfilter', 'add', times.peerAdd],
  });
  showChart('#size', asSize, {
    ours: [
      ['StaticFilter', 'the whole file', bytes.static],
      ['BloomFilter', 'the whole file', bytes.bloom],
    ],
    baseline: ['npm bloomfilter', 'its bare bits', bytes.peer],
  });

  const [, speed] = asTime(times.has, times.peerTest);
  const [, size] = asSize(bytes.static, bytes.peer);
  const detail = `StaticFilter's has, beside bloomfilter's test, on ${grouped(keys)} keys.`;
  showVerdict(status, 'maybe', `${speed}, ${size}`, detail);
}

/**
 * @param {string} selector
 * @param {typeof asTime} describe
 * @param {{ ours: Entrant[], baseline: Entrant, others?: Entrant[] }} entrants
 */
function showChart(selector, describe, { ours, baseline, others = [] }) {
  const [, , base] = baseline;
  const all = [...ours, baseline, ...others].sort((a, b) => a[2] - b[2]);
  const span = Math.min(Math.max(...all.map(([, , amount]) => amount)), LONGEST * base);
  const bars = all.map((entrant) => {
    const [name, note, amount] = entrant;
    const [value, ratio] = describe(amount, base);
    const comparison = entrant === baseline ? 'the baseline' : ratio;
    return { name, note, length: amount / span, value, comparison, stands: ours.includes(entrant) };
  });
  showBars(find(selector), bars);
}

/**
 * @param {number} nanoseconds
 * @param {number} base
 * @returns {[value: string, comparison: string]}
 */
function asTime(nanoseconds, base) {
  const [ratio, pace] =
    nanoseconds <= base ? [base / nanoseconds, 'fast'] : [nanoseconds / base, 'slow'];
  return [`${grouped(nanoseconds)} ns`, `${ratio.toFixed(1)} times as ${pace}`];
}

/** @type {typeof asTime} */
function asSize(bytes, base) {
  const percent = Math.round(100 * (bytes / base - 1));
  const change = `${Math.abs(percent)}% ${percent < 0 ? 'smaller' : 'larger'}`;
  return [fileSize(bytes), percent === 0 ? 'about the same' : change];
}
