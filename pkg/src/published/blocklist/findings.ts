// From the names of the entries that seem to cover each URL, to what the buckets say of it.

import { entryNamed } from '../../blocklist/names.js';
import { type Confirm, prefixOf } from '../confirmation.js';

/** How many names are asked about at once. The cache of buckets keeps the downloads to a few at a time. */
const NAMES_AT_ONCE = 1024;

export interface Buckets {
  digest(name: string): Promise<Uint8Array>;
  confirm: Confirm;
}

export interface Finding {
  verdict: 'safe' | 'listed' | 'unconfirmed';
  lists?: string[];
  matched?: string;
}

/** A finding for each URL's `names`. If any is `'unconfirmed'`, `error` says why. */
export async function findingsOf(
  names: string[][],
  { digest, confirm }: Buckets,
): Promise<{ findings: Finding[]; error: unknown }> {
  const hashed = await Promise.all(
    [...new Set(names.flat())].map(async (name) => ({ name, hash: await digest(name) })),
  );
  // In this order, the names of a bucket are together, so it is not evicted between two of them.
  hashed.sort((a, b) => prefixOf(a.hash) - prefixOf(b.hash));
  const listsOf = new Map<string, string[]>();
  let error: unknown;
  for (let first = 0; first < hashed.length; first += NAMES_AT_ONCE) {
    const asking = hashed.slice(first, first + NAMES_AT_ONCE).map(async ({ name, hash }) => {
      try {
        listsOf.set(name, await confirm(hash));
      } catch (thrown) {
        error ??= thrown;
      }
    });
    await Promise.all(asking);
  }
  const findings = names.map((own) => findingOf(own, listsOf));
  return { findings, error: findings.some(({ verdict }) => verdict === 'unconfirmed') && error };
}

/** A hit is safe only once a bucket has cleared each of its `names`. */
function findingOf(names: string[], listsOf: Map<string, string[]>): Finding {
  const listed = names.find((name) => listsOf.get(name)?.length);
  if (listed) {
    const lists = new Set(names.flatMap((name) => listsOf.get(name) ?? []));
    return {
      verdict: 'listed',
      lists: [...lists].filter(Boolean).sort(),
      matched: entryNamed(listed),
    };
  }
  const doubted = names.find((name) => !listsOf.has(name));
  return doubted ? { verdict: 'unconfirmed', matched: entryNamed(doubted) } : { verdict: 'safe' };
}
