import { UrlBlocklist } from '../../blocklist/url-blocklist.js';
import { Filter } from '../../core/filter.js';
import { JavaBloomFilter } from '../../foreign/java-bloom-filter.js';
import { PublishedClient } from '../../published/client.js';
import type { BlocklistClient, FilterClient, ShardedFilter } from '../../published/index.js';
import { command, noteMatch, startSearch } from '../command.js';
import { FORMAT_OPTIONS, hasTyped } from '../formats.js';
import { openStructure, TRUST_OPTIONS } from '../open.js';
import { print, printable } from '../output.js';
import { givenKeys } from '../records/lines.js';
import { ENCODING_OPTION } from '../text.js';

export const query = command({
  summary:
    'Print "maybe" (or a map\'s value) or "no" for each KEY, or each line of standard input.',
  operands: 'FILTER [KEY...]',
  options: { encoding: ENCODING_OPTION, ...TRUST_OPTIONS, ...FORMAT_OPTIONS },

  async run([path = '', ...given], values) {
    const filter = await openStructure(path, values);
    if (!canAnswer(filter)) throw new Error(`${path} is not a filter of keys`);

    startSearch();
    for await (const keys of givenKeys(given, values.encoding)) {
      const answers = await answersOf(filter, keys);
      if (answers.some((answer) => answer !== 'no')) noteMatch();
      await print(keys.map((key, i) => `${answers[i]}\t${printable(key)}\n`).join(''));
    }
  },
});

type Answering = Filter | UrlBlocklist | FilterClient | BlocklistClient | ShardedFilter;

function canAnswer(structure: object): structure is Answering {
  return [Filter, UrlBlocklist, PublishedClient].some((type) => structure instanceof type);
}

async function answersOf(filter: Answering, keys: string[]): Promise<(string | number)[]> {
  const isMap = 'get' in filter && filter.info().kind === 'static-map';
  if (isMap) return keys.map((key) => (filter as FilterClient).get(key) ?? 'no');
  const answers: Iterable<unknown> =
    filter instanceof JavaBloomFilter
      ? keys.map((key) => hasTyped(filter, key))
      : await filter.hasMany(keys);
  return Array.from(answers, (answer) => (answer ? 'maybe' : 'no'));
}
