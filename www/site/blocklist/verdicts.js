// What the page says of a link, and of a whole text.

import { counted, grouped } from '../shared/format.js';

/**
 * @typedef {object} List
 * @property {string} name as a sentence has it
 * @property {import('./links.js').Filter} filter
 * @property {{ rules: number, unreadable: number }} lost how many skipped lines may have blocked something
 */

/** @typedef {keyof typeof OUTCOMES} Outcome */

/**
 * The gravest is first, and a text has the gravest outcome of its links.
 * @satisfies {Record<string, [tone: 'no' | 'maybe' | 'bad' | 'none', headline: string]>}
 */
export const OUTCOMES = {
  listed: ['bad', 'Listed'],
  unconfirmed: ['maybe', 'Unconfirmed'],
  flagged: ['maybe', 'Very likely listed'],
  confirming: ['maybe', 'Flagged, confirming'],
  invalid: ['maybe', 'Not checked'],
  unmatched: ['maybe', 'No match'],
  cleared: ['no', 'Safe'],
  missed: ['no', 'Safe'],
};

/** @type {Record<Outcome, (list: List) => string>} */
const DETAILS = {
  listed: ({ name }) => `The filter said maybe, and SHA-256 confirmed that ${name} has it.`,
  unconfirmed: ({ name }) =>
    `The filter of ${name} said maybe, and no valid bucket came to settle it. Treat it as listed.`,
  flagged: ({ name }) =>
    `The filter of ${name} said maybe. Publish your list, and clients can confirm a hit.`,
  confirming: ({ name }) => `The filter of ${name} said maybe to the marked part.`,
  invalid: () =>
    'It cannot be read as a URL, or holds a link that cannot be checked. Do not take it for safe.',
  unmatched: ({ name, lost }) =>
    `The filter of ${name} said no, but it was built without ${lossInWords(lost)}, which may block it. See the skipped lines.`,
  cleared: ({ name }) =>
    `The filter said maybe, but SHA-256 showed a false positive: ${name} does not have it.`,
  missed: ({ name }) => `The filter said no, and a no is certain: ${name} does not have it.`,
};

/**
 * @param {import('./links.js').Link} link
 * @param {List} list
 * @param {Outcome} ofHit what a hit that is not confirmed means at this stage
 * @returns {Outcome}
 */
export function outcomeOf({ verdict }, { lost }, ofHit) {
  if (verdict === 'unconfirmed') return ofHit;
  if (verdict !== 'safe') return verdict;
  return lost.rules + lost.unreadable > 0 ? 'unmatched' : 'missed';
}

/**
 * @param {Outcome} gravest
 * @param {Outcome[]} all one for each link
 * @param {List} list
 */
export function detailOf(gravest, all, list) {
  const detail = DETAILS[gravest](list);
  if (all.length === 1) return detail;
  const [tone, headline] = OUTCOMES[gravest];
  if (tone === 'no') return `Of the ${grouped(all.length)} links found, ${list.name} has none.`;
  const count = all.filter((outcome) => OUTCOMES[outcome][1] === headline).length;
  return `${grouped(count)} of ${grouped(all.length)} links. ${detail}`;
}

/** @param {List['lost']} lost */
function lossInWords({ rules, unreadable }) {
  const losses = [
    rules > 0 && counted(rules, 'skipped blocking rule'),
    unreadable > 0 && counted(unreadable, 'unreadable line'),
  ];
  return losses.filter(Boolean).join(' and ');
}
