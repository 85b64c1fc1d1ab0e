// What a visitor types or pastes, read as the library reads a line of a feed.

import { canonicalizeUrl, MaybesetError } from 'maybeset';
import { refang } from '../../../pkg/dist/esm/blocklist/formats/defanged.js';

/**
 * The URLs that `text` may mean, the likeliest first, and none unless it is one URL with a host.
 * There are two when brackets in a path may be defanging, or the URL's own.
 * @param {string} text with no space around it
 */
export function urlsMeantBy(text) {
  // A second URL, or a remark, would pass for part of the first one's path.
  if (/\s/.test(text)) return [];
  return [...new Set([refang(text), text])].flatMap((url) => {
    const canonical = canonicalOf(url);
    return canonical ? { url, canonical } : [];
  });
}

/**
 * Undefined for what is not a URL with a host.
 * @param {string} url
 */
export function canonicalOf(url) {
  try {
    return canonicalizeUrl(url);
  } catch (error) {
    if (error instanceof MaybesetError) return undefined;
    throw error;
  }
}
