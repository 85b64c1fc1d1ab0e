import { ShardedFilter } from '../../published/index.js';
import { command } from '../command.js';
import { FORMAT_OPTIONS, needsKeyType } from '../formats.js';
import { namesManifest, openStructure, TRUST_OPTIONS } from '../open.js';
import { print, table } from '../output.js';

export const info = command({
  summary: 'Check a file or a folder, and print what it holds.',
  operands: '[FILTER]',
  options: {
    json: { help: 'print one JSON object' },
    ...TRUST_OPTIONS,
    ...FORMAT_OPTIONS,
  },

  async run([path = '-'], { json, 'key-type': keyType, ...others }) {
    // No other field depends on the key type, so any will do if none is given.
    const values = {
      ...others,
      'key-type': keyType ?? (needsKeyType(others.format) ? 'bytes' : undefined),
    };
    // Each shard is read once, so none is cached. A manifest's path asks about that file alone.
    const structure = await openStructure(path, values, 0);
    if (structure instanceof ShardedFilter && !namesManifest(path)) await structure.verify();
    const fields = { ...structure.info(), keyType };
    const known = Object.entries(fields).filter(([, value]) => value !== undefined);
    const rows = known.map(([name, value]) => [name, name === 'kind' ? `${value}` : toJson(value)]);
    await print(json ? `${toJson(fields)}\n` : table(rows));
  },
});

/** JSON escapes any terminal control codes in metadata. A bigint becomes a string, to stay exact. */
function toJson(value: unknown): string {
  return JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? `${each}` : each));
}
