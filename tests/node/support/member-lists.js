import { range } from './helpers.js';
import { NEEDS_REAL_LISTS, realDomains } from './real-lists.js';

/** Lists of distinct keys, each as its name, its keys and the options of a test that uses it. */
export function memberLists() {
  return [
    ['generated domains', range(30_000).map((name) => `${name}.example`), {}],
    ['real domains', realDomains(), NEEDS_REAL_LISTS],
  ];
}
