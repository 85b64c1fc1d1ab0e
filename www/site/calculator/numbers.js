// Numbers as people write them. A comma or a point may be the decimal mark, so the text is read
// both ways, and is taken only if that leaves one number that makes sense for its field.

import { grouped } from '../shared/format.js';

const PARTS = /^([.,]?\d[\d.,'’_\s]*)(?:e([+-]?\d+))?(.*)$/is;
const IN_THREES = /^[1-9]\d{0,2}(\D)\d{3}(\1\d{3})*$/;
const ODDS = /^1\s*(?:in|\/|:)\s*(.+)$/i;

/** @type {[word: RegExp, powerOfTen: number][]} */
const SCALES = [
  [/^$/, 0],
  [/^(k|thousands?)$/i, 3],
  [/^(m|mn|mio\.?|millions?)$/i, 6],
  [/^(b|bn|g|billions?)$/i, 9],
  [/^(t|tn|trillions?)$/i, 12],
];

/**
 * A whole number above 0, such as `50,000,000`, `50.000.000`, `5e7`, `50M` or `1,5 million`.
 * @param {string} text
 */
export function readCount(text) {
  const { figures, exponent, word } = partsOf(text, '50,000 or 50M');
  const [, scale] = SCALES.find(([pattern]) => pattern.test(word)) ?? [];
  if (scale === undefined) {
    throw new Error(`“${word}” is not understood. A number may end in k, M, billion or trillion.`);
  }
  const readings = readingsOf(figures, scale + Number(exponent ?? 0));
  // Nobody writes 50 keys as 50.000, or groups the digits before an exponent.
  const sensible = readings.filter(({ isGrouped, hasDecimals }) =>
    exponent ? !isGrouped : scale > 0 || !hasDecimals,
  );
  const [count, other] = new Set(sensible.map(({ value }) => value).filter(isWhole));
  if (count === undefined) {
    throw new Error(`“${text.trim()}” is not written as a whole number, such as 1500 or 1,500.`);
  }
  if (other !== undefined) {
    const both = `${grouped(count)} or ${grouped(other)}`;
    throw new Error(`“${text.trim()}” could be ${both}. Write it out in full.`);
  }
  if (count === 0) throw new Error('The number must be at least 1.');
  return count;
}

/**
 * A percentage such as `0.1`, `0,1 %` or `1e-3`, or odds such as `1 in 1,000`, as a share of 1.
 * @param {string} text
 */
export function readRate(text) {
  const [, among] = ODDS.exec(text.trim()) ?? [];
  if (among) return 1 / readCount(among);

  const { figures, exponent, word } = partsOf(text, '0.1 or 1 in 1,000');
  if (!/^(%|per ?cent)?$/i.test(word)) {
    throw new Error(`“${word}” is not understood. Write a percentage, or odds such as 1 in 1,000.`);
  }
  const readings = readingsOf(figures, Number(exponent ?? 0) - 2);
  // A percentage has no thousands to group.
  const reading = readings.find((each) => !each.isGrouped);
  // With no sign that it is a percentage, a number that has them may be meant as odds.
  if (reading && !word && !exponent && readings.some((each) => each.isGrouped)) {
    const both = `${Number(figures.replace(',', '.'))}% or 1 in ${grouped(readCount(figures))}`;
    throw new Error(`“${figures}” could be ${both}. Write one of those.`);
  }
  if (reading) return reading.value;
  throw new Error(`“${text.trim()}” is not a percentage, which has one decimal mark at most.`);
}

/**
 * @param {string} text
 * @param {string} examples
 */
function partsOf(text, examples) {
  const trimmed = text.trim();
  const [, figures, exponent, word = ''] = PARTS.exec(trimmed) ?? [];
  if (figures) return { figures: figures.trim(), exponent, word: word.trim() };
  const cause = trimmed ? `“${trimmed}” does not start with a digit` : 'The field is empty';
  throw new Error(`${cause}. Write a number such as ${examples}.`);
}

/**
 * What `figures` mean if the decimal mark is a point, and if it is a comma.
 * @param {string} figures
 * @param {number} powerOfTen applied to the text, since multiplying would round: 4.1 * 1e6 is not whole
 */
function readingsOf(figures, powerOfTen) {
  return ['.', ','].flatMap((mark) => {
    const [whole = '', decimals = '', ...more] = figures.split(mark);
    const isGrouped = IN_THREES.test(whole);
    if (more.length > 0 || /\D/.test(isGrouped ? decimals : whole + decimals)) return [];
    const value = Number(`${whole.replace(/\D/g, '')}.${decimals}e${powerOfTen}`);
    return [{ value, isGrouped, hasDecimals: decimals !== '' }];
  });
}

/**
 * Infinity passes, so that the field's limit is what refuses it.
 * @param {number} value
 */
function isWhole(value) {
  return value === Math.floor(value);
}
