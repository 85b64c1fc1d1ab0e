// The lines that pass between the steps of a build on many machines. docs/formats/shards.md
// specifies them.

import { constants } from 'node:buffer';
import type { Layout } from '../../publisher/shards/layout.js';
import { inFile } from '../errors.js';
import { print } from '../output.js';
import { readLines } from '../records/lines.js';

/** The step that wrote a line. */
type Step = 'split' | 'solve';

/** Some hashes of a shard, from `split`, or its file, from `solve`. */
export interface Part {
  layout: Layout;
  index: number;
  /** How many hashes one `split` printed for this shard. Set in its last part, and 0 in the others. */
  total: number;
  bytes: Uint8Array;
}

const FIELDS = /^(\d{1,5})\t(split|solve)\t(\d{1,6})\t(\d{1,20})\t(\d{1,15})\t(\d{1,10})(?:\t|$)/;

export function printPart(step: Step, { layout, index, total, bytes }: Part): Promise<void> {
  const base64 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
  const fields = [index, step, layout.shards, layout.seed, total, bytes.length, base64];
  return print(`${fields.join('\t')}\n`);
}

/** The parts that `step` wrote to the files at `paths`, which must all have one layout. */
export async function* readParts(step: Step, paths: string[]): AsyncGenerator<Part> {
  let first: Layout | undefined;
  for (const path of paths) {
    // A line from `solve` holds a whole shard.
    for await (const lines of readLines(path, { maxLineBytes: constants.MAX_STRING_LENGTH })) {
      for (const { number, text } of lines) {
        const part = parse(step, text);
        if (!part)
          throw inFile(path, `line ${number} is cut, or is not from "maybeset shards ${step}"`);
        first ??= part.layout;
        if (part.layout.shards !== first.shards || part.layout.seed !== first.seed) {
          throw inFile(path, `line ${number} was split with another --shards or --seed`);
        }
        yield part;
      }
    }
  }
}

function parse(step: Step, line: string): Part | undefined {
  const [fields, index, writer, shards, seed = '', total, length] = FIELDS.exec(line) ?? [];
  if (!fields || writer !== step) return undefined;
  const layout = { shards: Number(shards), seed: BigInt(seed) };
  const bytes = Buffer.from(line.slice(fields.length), 'base64');
  const isValid =
    bytes.length === Number(length) && Number(index) < layout.shards && layout.seed < 2n ** 64n;
  return isValid ? { layout, index: Number(index), total: Number(total), bytes } : undefined;
}
