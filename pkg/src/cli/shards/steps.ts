// `maybeset shards`: the steps of `build --shards`, for a scheduler to run on many machines.

import { KEY_HASH_BYTES } from '../../core/keys.js';
import { checkShardCount } from '../../publisher/shards/layout.js';
import { publishShards } from '../../publisher/shards/release.js';
import { runsOf } from '../../publisher/shards/runs.js';
import { ShardBuilder } from '../../publisher/shards/shard-builder.js';
import { StaticFilter } from '../../ribbon/static-filter.js';
import { hashesOf } from '../../shards/splitter.js';
import { command, group, numeric } from '../command.js';
import { orStdin } from '../files.js';
import { announce, FOLDER_FLAGS, folderOptions, REPORTER } from '../publishing.js';
import { keySource } from '../records/keys.js';
import { KEY_OPTIONS, keyOptions } from '../records/options.js';
import { ALLOW_EMPTY_OPTION, saveSharded } from '../save.js';
import { printPart, readParts } from './parts.js';

const split = command({
  summary: 'Hash some of the keys, and print lines that each start with the number of a shard.',
  operands: '[FILE...]',
  options: {
    shards: { value: 'N', required: true, help: 'how many shards the whole set has' },
    seed: { value: 'N', help: 'chooses the hash: the same whole number everywhere (default: 0)' },
    ...KEY_OPTIONS,
  },

  async run(files, values) {
    const { shards, seed = '0' } = values;
    if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n) {
      throw new Error(`--seed must be a whole number below 2^64, not "${seed}"`);
    }
    const layout = { shards: checkShardCount(numeric('shards', shards)), seed: BigInt(seed) };
    const totals = new Array<number>(layout.shards).fill(0);
    const source = keySource(orStdin(files), keyOptions(values));
    for await (const run of runsOf(source, layout)) {
      for (const [index, total] of totals.entries()) {
        const bytes = hashesOf(run, index);
        totals[index] = total + bytes.length / KEY_HASH_BYTES;
        if (bytes.length > 0) await printPart('split', { layout, index, total: 0, bytes });
      }
    }
    // The totals let `solve` detect a `split` that stopped early, whose keys would answer "no".
    for (const [index, total] of totals.entries()) {
      await printPart('split', { layout, index, total, bytes: new Uint8Array() });
    }
  },
});

const solve = command({
  summary: 'Build shards from all the lines that split printed for them, sorted by shard.',
  operands: '[FILE...]',
  options: {
    rate: { value: 'P', help: 'how often an absent key may answer "maybe" (default: 0.01)' },
  },

  async run(files, values) {
    const falsePositiveRate = numeric('rate', values.rate);
    // Refuses a bad rate even if no line comes.
    StaticFilter.builder({ falsePositiveRate }).free();
    let builder: ShardBuilder | undefined;
    let missingBytes = 0;
    const finish = async (): Promise<void> => {
      if (!builder) return;
      if (missingBytes !== 0) {
        const remedy = 'check that every split finished, and sort their lines with sort -n';
        throw new Error(`the lines of shard ${builder.index} do not add up; ${remedy}`);
      }
      await printPart('solve', { ...builder.finish(), total: 0 });
    };

    for await (const { layout, index, total, bytes } of readParts('split', orStdin(files))) {
      if (builder?.index !== index) {
        await finish();
        builder = new ShardBuilder(layout, index, falsePositiveRate);
      }
      builder.add(bytes);
      missingBytes += KEY_HASH_BYTES * total - bytes.length;
    }
    await finish();
  },
});

const publish = command({
  summary:
    'Write the shards that solve printed as build does or, with --sign or --expires, as publish does.',
  operands: '[FILE...]',
  options: {
    output: { short: 'o', value: 'DIR', required: true, help: 'the folder to write' },
    metadata: { value: 'TEXT', help: 'a note to save in the manifest' },
    'allow-empty': ALLOW_EMPTY_OPTION,
    ...FOLDER_FLAGS,
  },

  async run(files, values) {
    const {
      output,
      metadata,
      sign,
      unsigned,
      first,
      expires,
      'allow-empty': allowEmpty = false,
    } = values;
    const solved = readParts('solve', orStdin(files));
    if ((sign ?? unsigned ?? first ?? expires) === undefined) {
      await saveSharded(output, solved, { metadata, allowEmpty });
    } else {
      const plan = { ...folderOptions(output, values), metadata, allowEmpty };
      announce(output, await publishShards(solved, plan, REPORTER));
    }
  },
});

export const shards = group('The steps of build --shards, to run on many machines.', {
  split,
  solve,
  publish,
});
