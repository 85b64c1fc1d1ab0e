// The verdict, and the account of each link underneath. They only ever change together.

import { element, find, showVerdict } from '../shared/dom.js';
import { canonicalOf } from '../shared/urls.js';
import { isHit } from './links.js';
import { findMatch } from './match.js';
import { withShowMore } from './show-more.js';
import { detailOf, OUTCOMES } from './verdicts.js';

/** @typedef {[before: string, flagged?: string, after?: string]} Parts of a URL */
/** @typedef {import('./links.js').Link & { outcome: import('./verdicts.js').Outcome }} Judged */

const BY_GRAVITY = Object.keys(OUTCOMES);

/**
 * The gravest links come first, so that no number of safe ones can hide them.
 * @param {Judged[]} links
 * @param {import('./verdicts.js').List} list
 */
export function showLinks(links, list) {
  const sorted = [...links].sort(
    (a, b) => BY_GRAVITY.indexOf(a.outcome) - BY_GRAVITY.indexOf(b.outcome) || a.index - b.index,
  );
  const outcomes = sorted.map(({ outcome }) => outcome);
  const [gravest] = outcomes;
  if (!gravest) return showUnchecked('none', 'Not checked', 'No link was found in this text.');
  const [tone, headline] = OUTCOMES[gravest];
  showVerdict(find('#verdict'), tone, headline, detailOf(gravest, outcomes, list));
  const rows = withShowMore(element('ul', { className: 'links' }), sorted, (link) =>
    describe(link, list.filter),
  );
  find('#account').replaceChildren(...rows);
}

/**
 * Says why there is no verdict.
 * @param {import('../shared/download.js').Status} status
 */
export function showUnchecked(...status) {
  showVerdict(find('#verdict'), ...status);
  find('#account').replaceChildren();
}

/**
 * @param {Judged} link
 * @param {import('./links.js').Filter} filter
 */
function describe(link, filter) {
  const [tone, headline] = OUTCOMES[link.outcome];
  const label = element('b', { className: 'outcome' }, headline);
  label.dataset.tone = tone;
  const [before, flagged, after = ''] = partsOf(link, filter);
  const mark = flagged ? element('mark', {}, flagged) : '';
  const checked = element('code', { className: 'checked' }, before, mark, after);
  const rows = row(link.verdict === 'invalid' ? 'Written as' : 'Checked as', checked);
  if (link.via) rows.push(...row('Inside', element('code', { className: 'carrier' }, link.url)));
  if (link.verdict === 'listed') {
    rows.push(
      ...row('Entry', element('code', { className: 'entry' }, link.matched ?? '')),
      ...row('Listed by', element('span', { className: 'lists' }, link.lists.join(', '))),
    );
  }
  return element('li', {}, label, element('dl', {}, ...rows));
}

/**
 * @param {Judged} link
 * @param {import('./links.js').Filter} filter
 * @returns {Parts}
 */
function partsOf(link, filter) {
  const url = link.via ?? link.url;
  const canonical = canonicalOf(url);
  if (!canonical) return [url];
  return isHit(link) || link.outcome === 'cleared'
    ? findMatch(filter, { url, canonical })
    : [canonical];
}

/**
 * @param {string} label
 * @param {HTMLElement} content
 */
function row(label, content) {
  return [element('dt', {}, label), element('dd', {}, content)];
}
