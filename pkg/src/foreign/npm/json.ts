// Takes apart the JSON that `bloomfilter` and `bloom-filters` save. Earlier releases of both wrote
// much the same fields and hashed in other ways, so all that can be told to be theirs is refused.

import { fromBase64 } from '../../core/base64.js';
import { MaybesetError, wrongValue } from '../../core/errors.js';

/** The classes that can be imported, each at the place of its number in a file. */
export const ORIGINS = [
  'bloomfilter',
  'bloom-filters/BloomFilter',
  'bloom-filters/CountingBloomFilter',
  'bloom-filters/PartitionedBloomFilter',
  'bloom-filters/ScalableBloomFilter',
] as const;

/** The package, and for `bloom-filters` the class, that made an imported filter. @useDeclaredType */
export type FilterOrigin = (typeof ORIGINS)[number];

type Fields = Record<string, unknown>;

interface Stage {
  bits: number;
  hashes: number;
  bytes: Uint8Array;
}

/** All that decides a filter's answers. */
export interface Parts {
  origin: FilterOrigin;
  seed: number;
  stages: Stage[];
  growth?: [capacity: number, rate: number, ratio: number];
}

const STAGES_BY_TYPE = {
  BloomFilter: (saved: Fields) => [classicStage(saved)],
  CountingBloomFilter: (saved: Fields) => [countingStage(saved)],
  PartitionedBloomFilter: (saved: Fields) => [partitionedStage(saved)],
  ScalableBloomFilter: scalableStages,
};

export function readParts(json: unknown): Parts {
  const saved: Fields = Object(json);
  if ('buckets' in saved) return { origin: 'bloomfilter', seed: 0, stages: [bucketStage(saved)] };
  const type = typeOf(saved);
  const stages = STAGES_BY_TYPE[type](saved);
  const parts: Parts = { origin: `bloom-filters/${type}`, seed: number(saved, '_seed'), stages };
  if (type === 'ScalableBloomFilter') {
    const [capacity, rate] = [number(saved, '_initial_size'), number(saved, '_error_rate')];
    parts.growth = [capacity, rate, number(saved, '_ratio')];
  }
  return parts;
}

function typeOf({ type }: Fields): keyof typeof STAGES_BY_TYPE {
  if (typeof type !== 'string' || !/^\w{1,40}$/.test(type)) {
    throw new MaybesetError(
      'CORRUPT_DATA',
      'this is no saved filter; pass what toJSON() of bloomfilter 1 or saveAsJSON() of bloom-filters returns. Bare buckets do not say how they were hashed',
    );
  }
  if (Object.hasOwn(STAGES_BY_TYPE, type)) return type as keyof typeof STAGES_BY_TYPE;
  const known = Object.keys(STAGES_BY_TYPE).join(', ');
  throw new MaybesetError(
    'WRONG_KIND',
    `a ${type} cannot be imported, only a ${known}; build it again from its keys`,
  );
}

function bucketStage(saved: Fields): Stage {
  const { version } = saved;
  if (version === undefined) {
    throw new MaybesetError(
      'UNSUPPORTED_VERSION',
      'the buckets have no version, and bloomfilter hashed in other ways before 0.0.21; if a later release filled them, pass what toJSON() of release 1 returns, or else build the filter again from its keys',
    );
  }
  if (version !== 1) {
    throw wrongValue('UNSUPPORTED_VERSION', "the version of bloomfilter's JSON", '1', version);
  }
  const [buckets, bits] = [list(saved, 'buckets'), whole(saved, 'm')];
  if (bits !== 32 * buckets.length) throw damaged('m', '32 for each bucket', bits);
  const view = new DataView(new ArrayBuffer(bits / 8));
  for (const [index, word] of buckets.entries()) {
    if (typeof word !== 'number' || word !== word >>> 0) {
      throw damaged('buckets', 'unsigned 32-bit integers', word);
    }
    view.setUint32(4 * index, word, true);
  }
  return { bits, hashes: whole(saved, 'k'), bytes: new Uint8Array(view.buffer) };
}

function classicStage(saved: Fields): Stage {
  if (Array.isArray(saved._filter)) throw tooOld('BloomFilter', '2.0');
  const shape = shapeOf(saved);
  return { ...shape, bytes: bitSet(saved._filter, shape.bits) };
}

/** Keeps what `has` reads of each cell: a flag that its counter is above 0. */
function countingStage(saved: Fields): Stage {
  // Only the order of its fields gives release 0.8 away. For 1.3, see known-keys.ts.
  const isOld =
    '_errorRate' in saved || `${Object.keys(saved)}`.includes('_size,_length,_nbHashes,_filter');
  if (isOld) throw tooOld('CountingBloomFilter', '1.3');
  const [shape, cells] = [shapeOf(saved), list(saved, '_filter')];
  if (cells.length !== shape.bits) throw damaged('_size', 'the number of cells', shape.bits);
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  for (const [index, cell] of cells.entries()) {
    const flag = Array.isArray(cell) ? cell[0] : undefined;
    if (flag !== 0 && flag !== 1) throw damaged('_filter', 'pairs of a bit and a count', cell);
    bytes[index >> 3] = (bytes[index >> 3] as number) | (flag << (index & 7));
  }
  return { ...shape, bytes };
}

function partitionedStage(saved: Fields): Stage {
  const slices = list(saved, '_filter');
  if (slices.some(Array.isArray)) {
    const remedy = 'if 2.0 made it, load and save it with release 3, or else ';
    throw tooOld('PartitionedBloomFilter', '3.0', remedy);
  }
  const [shape, sliceBits] = [shapeOf(saved), whole(saved, '_m')];
  if (slices.length !== shape.hashes) {
    throw damaged('_nbHashes', 'the number of partitions', shape.hashes);
  }
  if (sliceBits !== Math.ceil(shape.bits / shape.hashes)) {
    throw damaged('_m', "each partition's share of _size", sliceBits);
  }
  const pieces = slices.map((slice) => bitSet(slice, sliceBits));
  const bytes = new Uint8Array(pieces.length * Math.ceil(sliceBits / 8));
  for (const [index, piece] of pieces.entries()) bytes.set(piece, index * piece.length);
  return { ...shape, bytes };
}

function scalableStages(saved: Fields): Stage[] {
  return list(saved, '_filters').map((each) => {
    const stage: Fields = Object(each);
    if (stage._seed !== saved._seed) throw damaged('_seed', 'the same in every stage', stage._seed);
    return partitionedStage(stage);
  });
}

/** The package takes any number of hashes, and its loop rounds that up. */
function shapeOf(saved: Fields): Omit<Stage, 'bytes'> {
  return { bits: whole(saved, '_size'), hashes: Math.ceil(number(saved, '_nbHashes')) };
}

function bitSet(saved: unknown, bits: number): Uint8Array {
  const { content } = Object(saved);
  const isBase64 = typeof content === 'string' && !/[^a-z\d+/=]/i.test(content);
  const bytes = isBase64 ? fromBase64(content) : undefined;
  if (bytes?.length === Math.ceil(bits / 8)) return bytes;
  throw new MaybesetError(
    'CORRUPT_DATA',
    `the saved filter's _filter is not the base64 of ${bits} bits; save it again`,
  );
}

function number(saved: Fields, name: string): number {
  const value = saved[name];
  if (Number.isFinite(value)) return value as number;
  throw damaged(name, 'a number', value);
}

function whole(saved: Fields, name: string): number {
  const value = number(saved, name);
  if (Number.isSafeInteger(value) && value > 0) return value;
  throw damaged(name, 'a whole number above 0', value);
}

function list(saved: Fields, name: string): unknown[] {
  const value = saved[name];
  if (Array.isArray(value)) return value;
  throw damaged(name, 'an array', value);
}

function damaged(name: string, expected: string, value: unknown): MaybesetError {
  return wrongValue('CORRUPT_DATA', `the saved filter's ${name}`, expected, value);
}

function tooOld(type: string, release: string, remedy = ''): MaybesetError {
  return new MaybesetError(
    'UNSUPPORTED_VERSION',
    `this ${type} was saved by bloom-filters before ${release}, which hashed in several ways and did not record which; ${remedy}build it again from its keys`,
  );
}
