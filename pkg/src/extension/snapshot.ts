// A snapshot is one version of the list, packed with the extension so that it starts with no download.

import type { Files } from '../published/subscription.js';

/** The names of its files. Chrome's store refuses a package with a second manifest.json. */
export const SNAPSHOT_FILES: Record<keyof Files, string> = {
  manifest: 'version.json',
  base: 'base.mset',
  patch: 'patch.mset',
};

/** Which part of a version a client asks for at `url`, such as `base` for `base-0123.mset`. */
export function partAt(url: string): keyof Files {
  const [part] = new URL(url).pathname.replace(/.*\//, '').split(/[-.]/);
  return part as keyof Files;
}

/** Answers a client's request for `url` from the snapshot in `folder` of this extension. */
export function fetchPacked(folder: string, url: string): Promise<Response> {
  const path = `${folder.replace(/\/$/, '')}/${SNAPSHOT_FILES[partAt(url)]}`;
  return fetch(chrome.runtime.getURL(path));
}
