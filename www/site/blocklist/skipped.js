// The lines of a visitor's list that were not applied.

import { element } from '../shared/dom.js';
import { counted, grouped } from '../shared/format.js';
import { withShowMore } from './show-more.js';

/** @typedef {import('maybeset').SkippedLine} SkippedLine */

/** @type {Record<SkippedLine['kind'], string>} In the order shown: the worst loss first. */
const HEADINGS = {
  rule: 'Blocking rules, so less is blocked',
  exception: 'Exceptions, so more is blocked',
  malformed: 'Lines that could not be read',
  irrelevant: 'Lines that have no say over whether a page loads',
};
const SHOWN_LENGTH = 500;

/** @param {SkippedLine[]} skipped */
export function describeSkipped(skipped) {
  if (skipped.length === 0) return [];
  const groups = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const lines = skipped.filter((line) => line.kind === kind);
    return lines.length > 0 ? describeGroup(heading, lines) : [];
  });
  return [element('b', {}, `${counted(skipped.length, 'line')} skipped`), ...groups];
}

/**
 * @param {string} heading
 * @param {SkippedLine[]} lines
 */
function describeGroup(heading, lines) {
  const list = withShowMore(element('ul', { className: 'aside' }), lines, describe);
  const summary = element('summary', {}, `${heading}: ${grouped(lines.length)}`);
  return element('details', {}, summary, ...list);
}

/** @param {SkippedLine} skipped */
function describe({ line, text, reason }) {
  const quoted = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  // The page has none of the command's options.
  const cause = reason.replace(/, as with --\S+$/, '');
  return element('li', {}, `Line ${grouped(line)}, `, element('code', {}, quoted), `: ${cause}`);
}
