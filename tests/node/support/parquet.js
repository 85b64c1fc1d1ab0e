// Makes Parquet files of one column that have filters and a footer, but no data to read.

import { BlockedBloomFilter } from 'maybeset';

/** Fields of a schema element, by their Thrift ids: 1 is the physical type, 6 the converted one. */
export const TYPES = {
  string: { 1: 6, 6: 0 },
  binary: { 1: 6 },
  int32: { 1: 1 },
  int64: { 1: 2 },
  uint64: { 1: 2, 6: 14 },
  uuid: { 1: 7, 2: 16, 10: { 14: {} } },
  date: { 1: 1, 6: 6 },
  decimal: { 1: 2, 6: 5 },
  double: { 1: 5 },
};

/**
 * A file of one column. A row group is the keys of its filter, or null for no filter.
 * `header` and `chunk` override fields of each filter's header and of each chunk's metadata.
 */
export function parquetFile(type, rowGroups, { name = 'Id', header, chunk } = {}) {
  const parts = [Buffer.from('PAR1')];
  const groups = rowGroups.map((keys) => {
    const offset = BigInt(Buffer.concat(parts).length);
    if (keys) parts.push(filterOf(keys, header));
    const place = keys && { 14: offset, 15: parts.at(-1).length };
    return { 1: [{ 2: 0n, 3: { 1: type[1], 3: [name], ...place, ...chunk } }] };
  });
  const schema = [
    { 4: 'table', 5: 1 },
    { ...type, 3: 0, 4: name },
  ];
  const footer = Buffer.from(thrift({ 1: 1, 2: schema, 3: 0n, 4: groups }));
  const tail = Buffer.from('....PAR1');
  tail.writeUInt32LE(footer.length);
  return Buffer.concat([...parts, footer, tail]);
}

function filterOf(keys, header) {
  const filter = new BlockedBloomFilter({ capacity: 100 });
  filter.addMany(keys);
  const bitset = filter.toBitset();
  const fields = { 1: bitset.length, 2: { 1: {} }, 3: { 1: {} }, 4: { 1: {} }, ...header };
  return Buffer.from([...thrift(fields), ...bitset]);
}

function thriftType(value) {
  return Array.isArray(value) ? 9 : { number: 5, bigint: 6, string: 8, object: 12 }[typeof value];
}

/** Thrift's compact encoding, for lists and gaps between ids that are under 16. */
function thrift(value) {
  if (typeof value === 'string') return [value.length, ...Buffer.from(value)];
  if (typeof value !== 'object') return varint((BigInt(value) << 1n) ^ (BigInt(value) >> 63n));
  if (Array.isArray(value)) {
    return [16 * value.length + thriftType(value[0] ?? {}), ...value.flatMap(thrift)];
  }
  const ids = Object.keys(value).filter((id) => value[id] !== undefined);
  const field = (id, i) => [
    16 * (id - (ids[i - 1] ?? 0)) + thriftType(value[id]),
    ...thrift(value[id]),
  ];
  return [...ids.flatMap(field), 0];
}

function varint(value) {
  return value < 128n ? [Number(value)] : [Number(value % 128n) + 128, ...varint(value >> 7n)];
}
