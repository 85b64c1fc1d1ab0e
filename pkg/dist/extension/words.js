// Everything that the user reads comes from _locales.

/** @typedef {import('./maybeset.js').GuardStatus} GuardStatus */

export const NAME = chrome.runtime.getManifest().name;

/**
 * @param {string} name
 * @param {string[]} values
 */
export function say(name, ...values) {
  return chrome.i18n.getMessage(name, values);
}

/** The language of the messages. It differs from the browser's if that one has no translation. */
export const LANGUAGE = say('language');

/** @param {number} time */
export function dateOf(time) {
  return new Date(time).toLocaleString(LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });
}

/**
 * A sentence for each problem.
 * @param {GuardStatus} status
 */
export function describe({ problems, list, ignoredSites }) {
  const expiry = list && dateOf(list.expiresAt);
  /** @type {Partial<Record<import('./maybeset.js').Problem, string | undefined>>} */
  const details = { failedClosed: expiry, expired: expiry, badPolicy: ignoredSites.join(', ') };
  return problems.map((problem) => say(problem, details[problem] ?? ''));
}
