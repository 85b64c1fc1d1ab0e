import { element, find, showFigures, showVerdict } from '../shared/dom.js';
import { followFields } from '../shared/fields.js';
import { counted, grouped, odds } from '../shared/format.js';
import { markLoaded } from '../shared/loaded.js';
import { ignoreStrayPresses } from '../shared/presses.js';
import { OpenFilter } from './model.js';
import { STRANGERS, WORDS } from './words.js';

const FIRST_WORDS = 8;
const MORE_WORDS = 3;
const LISTED = new Intl.ListFormat('en-GB');

const input = find('#word', HTMLInputElement);
const bits = find('#bits', HTMLSelectElement);
const hashes = find('#hashes', HTMLSelectElement);
const answer = find('#answer');
const grid = find('#grid');

const chosenShape = () => ({ bits: Number(bits.value), hashes: Number(hashes.value) });
let open = new OpenFilter(chosenShape(), WORDS.slice(0, FIRST_WORDS));

find('#adding').addEventListener('submit', (event) => {
  event.preventDefault();
  add([input.value.trim()].filter(Boolean));
  input.select();
});
find('#add-some').addEventListener('click', () => add(unused().slice(0, MORE_WORDS)));
find('#provoke').addEventListener('click', provoke);
find('#clear').addEventListener('click', () => {
  rebuild([]);
  test('');
});
input.value = WORDS[0] ?? '';
ignoreStrayPresses();
followFields(render);
markLoaded();

function unused() {
  return STRANGERS.filter((word) => !open.words.has(word));
}

/** @param {string[]} words */
function add(words) {
  for (const word of words) open.add(word);
  test(words.at(-1) ?? '');
  document
    .querySelector('#words [aria-current=true]')
    ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** @param {string} word */
function test(word) {
  input.value = word;
  render();
}

/** @param {Iterable<string>} words */
function rebuild(words) {
  open.filter.free();
  open = new OpenFilter(chosenShape(), words);
}

/** Goes on to the next false positive, or back to the first. */
function provoke() {
  const fools = STRANGERS.filter((word) => open.isFalsePositive(word));
  const next = fools[(fools.indexOf(input.value) + 1) % fools.length];
  test(next ?? '');
  if (next) return;
  const detail = `${grouped(unused().length)} other words all got a no. Add some more.`;
  showVerdict(answer, 'none', 'None found', detail);
}

function render() {
  if (!open.hasShape(chosenShape())) rebuild(open.words.keys());
  keepPageHeight();
  const word = input.value.trim();
  const probed = word ? open.bitsOf(word) : [];
  const lit = open.lit();
  const culprits = open.isFalsePositive(word) ? probed.flatMap((bit) => open.settersOf(bit)) : [];

  renderAnswer(word, [...new Set(culprits)]);
  renderGrid(lit, probed);
  renderWords(word, culprits);
  find('#reasons').replaceChildren(...probed.map(reason));
  find('#overlap').textContent = word && overlapOf(probed);
  showFigures(find('#summary'), {
    Words: grouped(open.words.size),
    'Bits lit': `${lit.length} of ${open.shape.bits}`,
    'False positives': odds(open.filter.info().falsePositiveRate),
  });
}

/** A page that is scrolled to its end would slide under the pointer if a shorter answer shrank it. */
function keepPageHeight() {
  const main = find('main');
  main.style.minHeight = `${main.getBoundingClientRect().height}px`;
}

/**
 * Why a word has fewer bits than the filter has hashes, if it does.
 * @param {number[]} probed
 */
function overlapOf(probed) {
  const { hashes } = open.shape;
  if (probed.length === hashes) return '';
  const cause =
    hashes - probed.length === 1 ? 'two landed on the same bit' : 'several landed on the same bits';
  const count = `Its ${hashes} hashes give only ${counted(probed.length, 'bit')}`;
  return `${count}: ${cause}. Each hash picks a bit without regard to the others.`;
}

/**
 * @param {string} word
 * @param {string[]} culprits
 */
function renderAnswer(word, culprits) {
  if (!word) showVerdict(answer, 'none', 'No, or maybe?', 'It answers as you type.');
  else if (!open.filter.has(word)) {
    showVerdict(answer, 'no', 'No', `“${word}” has an unlit bit, so it was never added.`);
  } else if (open.words.has(word)) {
    showVerdict(answer, 'maybe', 'Maybe', `“${word}” was added, so all its bits are lit.`);
  } else {
    const detail = `“${word}” was never added, but ${LISTED.format(culprits)} lit all its bits.`;
    showVerdict(answer, 'bad', 'Maybe: a false positive', detail);
  }
}

/**
 * Keeps the cells that it has, so that a bit is seen to light up.
 * @param {number[]} lit
 * @param {number[]} probed
 */
function renderGrid(lit, probed) {
  const length = open.shape.bits;
  if (grid.childElementCount !== length) {
    grid.replaceChildren(...Array.from({ length }, (_, bit) => element('span', {}, `${bit}`)));
    grid.classList.toggle('dense', length > 64);
  }
  for (const [bit, cell] of [...grid.children].entries()) {
    cell.classList.toggle('lit', lit.includes(bit));
    cell.classList.toggle('probed', probed.includes(bit));
  }
  grid.ariaLabel = `${length} bits, of which these are lit: ${lit.join(', ') || 'none'}`;
}

/**
 * Keeps the buttons that it has, since one may have the focus.
 * @param {string} tested
 * @param {string[]} culprits
 */
function renderWords(tested, culprits) {
  const chips = find('#words');
  if (open.words.size === 0) chips.replaceChildren();
  for (const word of [...open.words.keys()].slice(chips.childElementCount)) {
    chips.append(element('button', { value: word, onclick: () => test(word) }, word));
  }
  for (const chip of chips.querySelectorAll('button')) {
    chip.ariaCurrent = `${chip.value === tested}`;
    chip.classList.toggle('culprit', culprits.includes(chip.value));
  }
}

/** @param {number} bit */
function reason(bit) {
  const setters = open.settersOf(bit);
  const isLit = setters.length > 0;
  return element(
    'li',
    {},
    element('b', { className: isLit ? 'lit' : '' }, `Bit ${bit}`),
    isLit ? ` lit by ${LISTED.format(setters)}` : ' unlit',
  );
}
