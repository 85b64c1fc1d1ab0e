import type { Structure } from '../core/structure.js';
import { writeOutput } from './files.js';
import { grouped, note } from './output.js';

export const OUTPUT_OPTION = {
  short: 'o',
  value: 'OUT',
  required: true,
  help: 'the file to write, or - for standard output',
} as const;

export const ALLOW_EMPTY_OPTION = { help: 'write a filter even if there are no keys' } as const;

/** The step before may have failed, and an empty filter would answer "no" for everything. */
export function noKeys(): Error {
  return new Error('there are no keys; check the input, or give --allow-empty');
}

/** Writes `structure` to `path`, and says what it holds. */
export async function save(structure: Structure, path: string): Promise<void> {
  await writeOutput(path, structure.toBytes());
  const { kind, count, byteLength } = structure.info();
  note(`${path}: ${kind}, count ${grouped(count)}, ${grouped(byteLength)} bytes`);
}
