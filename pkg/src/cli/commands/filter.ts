import { Filter } from '../../core/filter.js';
import { JavaBloomFilter } from '../../foreign/java-bloom-filter.js';
import { FilterClient, ShardedFilter } from '../../published/index.js';
import { hasHashes, takesHashes } from '../../records/hashed-keys.js';
import { choose, forgets } from '../../records/records.js';
import { command, noteMatch, startSearch, type Values } from '../command.js';
import { checkNotAnInput, orStdin } from '../files.js';
import { FORMAT_OPTIONS, hasTyped } from '../formats.js';
import { openStructure, TRUST_OPTIONS } from '../open.js';
import { print } from '../output.js';
import { KeylessCounter } from '../records/keyless.js';
import { KEY_OPTIONS, keyOptions, listOptions } from '../records/options.js';
import { type Keep, Printer } from '../records/printer.js';
import { readRecords } from '../records/read.js';
import { exactMatcher, type Matcher } from '../records/true-list.js';

const OPTIONS = {
  invert: { short: 'v', help: 'keep the records that do not match; needs --exact or --lossy' },
  count: { short: 'c', help: 'print only how many records are kept' },
  exact: { value: 'FILE', help: 'the true list, held in memory, which corrects false positives' },
  'exact-column': { value: 'C', help: 'the true list is a table, and this is its key column' },
  'exact-delimiter': { value: 'CHAR', help: 'of that table (default: as found)' },
  'exact-field': { value: 'PATH', help: 'the true list is JSON Lines, and this is its key field' },
  lossy: {
    help: 'accept lost records: false positives with --invert, or keys that the filter forgot',
  },
  ...TRUST_OPTIONS,
  ...FORMAT_OPTIONS,
  ...KEY_OPTIONS,
} as const;

export const filter = command({
  summary: 'Print the lines, CSV rows or JSON Lines whose key the filter may hold.',
  operands: 'FILTER [FILE...]',
  options: OPTIONS,

  async run([path = '', ...files], values) {
    const { invert = false, exact, lossy } = values;
    if (invert && exact === undefined && !lossy) {
      throw new Error(
        'with --invert, each false positive would lose a wanted record; give the true list with --exact FILE, or accept the loss with --lossy',
      );
    }
    const source = keyOptions(values);

    const optionsFor = listOptions('exact', values);
    const inputs = orStdin(files);
    checkNotAnInput('-', inputs);

    const structure = await openFilter(path, values);
    const mayHold = matcherOf(structure);
    const match =
      exact === undefined ? mayHold : await exactMatcher(mayHold, exact, optionsFor(exact));
    // Where hashes are enough, no key is copied.
    const hashed = exact === undefined && structure instanceof Filter && takesHashes(structure);
    if (hashed) source.seeds = [BigInt(structure.info().seed)];
    const keyless = new KeylessCounter(source);
    startSearch();
    let count = 0;
    const keep: Keep = async (records, input) => {
      keyless.tally(input, records);
      const answers = hashed ? hasHashes(structure, records.hashes) : await match(records.keys);
      const spans = choose(records, answers, invert);
      count += spans.length / 2;
      if (count > 0) noteMatch();
      return spans;
    };

    const printer = new Printer(source);
    for (const input of inputs) {
      if (!values.count) await printer.printFile(input, keep);
      else for await (const records of readRecords(input, source)) await keep(records, input);
    }
    keyless.report();
    if (values.count) await print(`${count}\n`);
  },
});

type KeyFilter = Filter | FilterClient | ShardedFilter;

async function openFilter(path: string, values: Values<typeof OPTIONS>): Promise<KeyFilter> {
  const structure = await openStructure(path, values);
  // With `--exact`, a forgotten key is detected, and is an error.
  if (forgets(structure) && values.exact === undefined && !values.lossy) {
    throw new Error(
      `${path} is of kind ${structure.info().kind}, which forgets keys and would lose their records; build another kind, or accept the loss with --lossy`,
    );
  }
  if (
    structure instanceof Filter ||
    structure instanceof FilterClient ||
    structure instanceof ShardedFilter
  ) {
    return structure;
  }
  throw new Error(`${path} is of kind ${structure.info().kind}, not a filter of keys`);
}

function matcherOf(structure: KeyFilter): Matcher {
  if (!(structure instanceof JavaBloomFilter)) return (keys) => structure.hasMany(keys);
  return (keys) => Uint8Array.from(keys, (key) => Number(hasTyped(structure, key)));
}
