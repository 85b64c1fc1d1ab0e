// Real blocklists are not part of the project. Tests find them in the folder that REAL_LISTS names.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.REAL_LISTS;

/** The options of a test that reads them. */
export const NEEDS_REAL_LISTS = {
  skip: !folder && 'REAL_LISTS names no folder of real blocklists',
};

/** @param {string} name */
export function readRealList(name) {
  return readFileSync(join(folder, name), 'utf8');
}

/** Distinct domains. Without the lists there are none, and their tests are skipped. */
export function realDomains() {
  const lines = folder ? readRealList('domains.txt').split('\n') : [];
  return [...new Set(lines)].filter((line) => line && !line.startsWith('#'));
}
