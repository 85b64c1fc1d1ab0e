import { command, EXIT, numeric } from '../command.js';
import { readEntries } from '../entries.js';
import { checkNotAnInput, checkReplaceable, orStdin } from '../files.js';
import { MAKERS } from '../makers.js';
import { grouped, progress } from '../output.js';
import { readKeyBatches, readLists } from '../records/keys.js';
import { listOptions, RECORD_OPTIONS, recordOptions } from '../records/options.js';
import { ALLOW_EMPTY_OPTION, noKeys, OUTPUT_OPTION, save } from '../save.js';
import { buildShards, SHARDS_OPTION } from '../shards/build.js';

const DEFAULT_KIND = 'static';
const KINDS = [...new Set([DEFAULT_KIND, ...MAKERS.keys()])].join(', ');

export const build = command({
  summary: 'Build a filter from lines, a column of CSV or a field of JSON.',
  operands: '[FILE...]',
  options: {
    output: OUTPUT_OPTION,
    rate: { value: 'P', help: 'how often an absent key may answer "maybe" (default: 0.01)' },
    kind: { value: 'K', help: `${KINDS} (default: ${DEFAULT_KIND})` },
    capacity: {
      value: 'N',
      help: 'keys that a mutable kind must hold (default: as many as are read)',
    },
    'known-absent': {
      value: 'FILE',
      repeats: true,
      help: 'for static and exact-set: keys that must answer "no"',
    },
    'known-absent-column': {
      value: 'C',
      help: 'those files are tables, and this is their key column',
    },
    'known-absent-field': {
      value: 'PATH',
      help: 'those files are JSON, and this is their key field',
    },
    'value-bits': {
      value: 'N',
      help: 'for static-map, whose lines are KEY<tab>VALUE (default: what the largest needs)',
    },
    shards: SHARDS_OPTION,
    seed: { value: 'N', help: 'chooses the hash: a whole number, or random (default: 0)' },
    metadata: { value: 'TEXT', help: 'a note to save in the file' },
    'allow-empty': ALLOW_EMPTY_OPTION,
    ...RECORD_OPTIONS,
  },

  async run(files, values) {
    const { output, kind = DEFAULT_KIND, 'known-absent': absentFiles, encoding, shards } = values;
    const make = MAKERS.get(kind);
    if (!make) throw new Error(`--kind must be one of ${KINDS}, not "${kind}"`);
    const source = recordOptions(values);
    if (kind === 'static-map' && (source.table || source.field)) {
      throw new Error('a static-map is built from lines of KEY<tab>VALUE, not a column or a field');
    }
    const inputs = orStdin(files);
    checkNotAnInput(output, [...inputs, ...(absentFiles ?? [])]);
    if (shards === undefined) await checkReplaceable(output);
    const own = { column: values['known-absent-column'], field: values['known-absent-field'] };
    if (!absentFiles && (own.column ?? own.field) !== undefined) {
      throw new Error('--known-absent-column and --known-absent-field need --known-absent');
    }
    const allowsEmpty = values['allow-empty'] === true;

    const recipe = {
      keys: counted(readKeyBatches(inputs, source), allowsEmpty),
      entries: counted(readEntries(inputs, encoding), allowsEmpty),
      knownAbsent: absentFiles && readLists(absentFiles, listOptions('known-absent', own, values)),
      capacity: numeric('capacity', values.capacity),
      valueBits: numeric('value-bits', values['value-bits']),
      options: {
        falsePositiveRate: numeric('rate', values.rate),
        seed: seedOf(values.seed),
        metadata: values.metadata,
      },
    };
    if (shards === undefined) await save(await make(recipe), output);
    else await buildShards(recipe, { shards, kind, output, allowsEmpty });
    return EXIT.success;
  },
});

function seedOf(text = '0'): bigint | 'random' {
  if (text === 'random') return text;
  if (/^\d+$/.test(text)) return BigInt(text);
  throw new Error(`--seed must be a whole number or random, not "${text}"`);
}

/** Shows progress, and fails at the end if there were no keys. */
async function* counted<Batch extends { length: number }>(
  batches: AsyncIterable<Batch>,
  allowsEmpty: boolean,
): AsyncIterable<Batch> {
  let count = 0;
  for await (const keys of batches) {
    count += keys.length;
    progress(`${grouped(count)} keys read`);
    yield keys;
  }
  if (count === 0 && !allowsEmpty) throw noKeys();
}
