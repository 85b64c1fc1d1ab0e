import { UrlBlocklist } from '../../blocklist/url-blocklist.js';
import { Filter } from '../../core/filter.js';
import { StaticMap } from '../../ribbon/static-map.js';
import { ShardedFilter } from '../../shards/sharded-filter.js';
import { command, Search } from '../command.js';
import { print, printable } from '../output.js';
import { givenKeys } from '../records/lines.js';
import { openStructure } from '../shards/open.js';
import { ENCODING_OPTION } from '../text.js';

export const query = command({
  summary:
    'Print "maybe" (or a map\'s value) or "no" for each KEY, or each line of standard input.',
  operands: 'FILTER [KEY...]',
  options: { encoding: ENCODING_OPTION },

  async run([path = '', ...given], { encoding }) {
    const filter = await openStructure(path);
    if (!canAnswer(filter)) throw new Error(`${path} is not a filter of keys`);

    const search = new Search();
    for await (const keys of givenKeys(given, encoding)) {
      const answers = await answersOf(filter, keys);
      search.note(answers.some((answer) => answer !== 'no'));
      await print(keys.map((key, i) => `${answers[i]}\t${printable(key)}\n`).join(''));
    }
    return search.status;
  },
});

type Answering = Filter | UrlBlocklist | ShardedFilter;

function canAnswer(structure: object): structure is Answering {
  return [Filter, UrlBlocklist, ShardedFilter].some((type) => structure instanceof type);
}

async function answersOf(filter: Answering, keys: string[]): Promise<(string | number)[]> {
  if (filter instanceof StaticMap) return keys.map((key) => filter.get(key) ?? 'no');
  return Array.from(await filter.hasMany(keys), (answer) => (answer ? 'maybe' : 'no'));
}
