// The published sample: opening it, and saying how far it can be relied on.

import { BlocklistClient } from 'maybeset';
import { element, find, showFigures } from '../shared/dom.js';
import { causeOf } from '../shared/download.js';
import { figuresOf } from './figures.js';
import { fetchAndLog } from './requests.js';

const DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

/**
 * Gives a saved copy at once, if there is one. The client refuses whatever the page's key did not
 * sign, a saved copy included.
 * @param {AbortSignal} signal
 * @param {(sample: BlocklistClient) => void} update is called if the copy is a saved one
 */
export async function openSample(signal, update) {
  let isSavedCopy = true;
  const sample = await BlocklistClient.open('list/', {
    publicKey: find('#sample').dataset.publicKey ?? '',
    refresh: false,
    // The sample changes only with the site.
    refreshEvery: Infinity,
    fetch(url, init) {
      isSavedCopy = false;
      return fetchAndLog(url, init);
    },
    // The browser's own cache would answer requests that the log says were sent.
    init: { signal, cache: 'no-store' },
  });
  if (isSavedCopy) update(sample);
  return sample;
}

/** @param {BlocklistClient} sample */
export function showSample(sample) {
  const info = sample.info();
  const published = DATE.format(info.publishedAt);
  showFigures(find('#sample .figures'), figuresOf(info));
  find('#signed').replaceChildren(
    element('b', {}, 'Signed'),
    ` on ${published}. Your browser has checked the signature against this page's public key.`,
  );
  find('#signed').hidden = false;

  const doubts = doubtsAbout(info);
  find('#notice p').textContent =
    `Your copy of the sample is from ${published}. ${doubts.join(' ')}`;
  find('#notice').hidden = doubts.length === 0;
}

/** @param {import('maybeset').ClientInfo} info */
function doubtsAbout({ lastError, stale, expiresAt }) {
  const doubts = lastError ? [`The update failed. ${causeOf(lastError)}`] : [];
  if (!stale) return doubts;
  const dating =
    expiresAt.getTime() < Date.now()
      ? `expired on ${DATE.format(expiresAt)}`
      : 'is dated in the future';
  return [`By this device's clock, it ${dating}.`, ...doubts];
}

/**
 * The sample has no shops, so any that it flags is a false positive.
 * @param {BlocklistClient} sample
 */
export function findFalsePositive(sample) {
  for (let number = Math.floor(Math.random() * 1e6); ; number++) {
    const url = `https://shop-${number}.example/`;
    if (sample.has(url)) return url;
  }
}
