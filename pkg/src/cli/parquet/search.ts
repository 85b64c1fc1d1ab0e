// Asks a Parquet file's Bloom filters for a value. Reads the footer and those filters, and no data.

import { stat } from 'node:fs/promises';
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type ColumnChunk,
  parquetMetadataAsync,
  parquetSchema,
} from 'hyparquet';
import { deserializeTCompactProtocol } from 'hyparquet/src/thrift.js';
import { BlockedBloomFilter } from '../../bloom/blocked-bloom-filter.js';
import { checkSize } from '../../core/errors.js';
import { messageOf } from '../errors.js';
import { findColumn, leavesOf } from './column.js';
import { encodeValue } from './value.js';

/** A Parquet file ends with the footer's length and the magic bytes `PAR1`. */
const TAIL_BYTES = 8;
/** Enough for a Bloom filter's header, with a wide margin. */
const HEADER_BYTES = 64;
/** For a footer or a filter, so that a damaged length cannot pull a whole file into memory. */
const MAX_READ_BYTES = 2 ** 28;

/** `'no filter'` and `'NaN'` mean that no filter could be queried, so the row group may hold the value. */
export type Answer = 'no' | 'maybe' | 'no filter' | 'NaN';

/** The answer of each row group, in order. */
export async function searchRowGroups(
  path: string,
  name: string,
  value: string | Uint8Array,
): Promise<Answer[]> {
  const file = await open(path);
  const { columns, rowGroups, metadata } = await readFooter(file);
  const column = findColumn(columns, name);
  const keys = encodeValue(column, value, metadata);
  if (keys === 'NaN') return rowGroups.map(() => keys);
  const index = columns.indexOf(column);

  const answers: Answer[] = [];
  for (const rowGroup of rowGroups) {
    const filter = await readFilter(file, rowGroup.columns[index]).catch((error) => {
      const where = `the filter of row group ${answers.length}`;
      throw new Error(`${where} is damaged (${messageOf(error)}); get a fresh copy`);
    });
    if (filter) answers.push(keys.some((key) => filter.has(key)) ? 'maybe' : 'no');
    else answers.push('no filter');
    filter?.free();
  }
  return answers;
}

async function open(path: string): Promise<AsyncBuffer> {
  if (path === '-' || !(await stat(path)).isFile()) {
    throw new Error('not a regular file; name each Parquet file, as in folder/*.parquet');
  }
  const file = await asyncBufferFromFile(path);
  return {
    byteLength: file.byteLength,
    slice(start, end = file.byteLength) {
      if (start < 0 || end > file.byteLength) throw new Error('it reaches outside the file');
      checkSize('its length', end - start, MAX_READ_BYTES);
      return file.slice(start, end);
    },
  };
}

async function readFooter(file: AsyncBuffer) {
  try {
    if (file.byteLength < TAIL_BYTES) throw new Error(`it has ${file.byteLength} bytes`);
    const options = { initialFetchSize: TAIL_BYTES, geoparquet: false };
    const footer = await parquetMetadataAsync(file, options);
    const { row_groups: rowGroups, key_value_metadata: metadata = [] } = footer;
    return { columns: leavesOf(parquetSchema(footer)), rowGroups, metadata };
  } catch (error) {
    throw new Error(`cannot read a Parquet footer (${messageOf(error)})`);
  }
}

/** The chunk's filter, unless it has none that can be used. */
async function readFilter(
  file: AsyncBuffer,
  chunk: ColumnChunk | undefined,
): Promise<BlockedBloomFilter | undefined> {
  const { bloom_filter_offset: offset, bloom_filter_length: length } = chunk?.meta_data ?? {};
  // With a `file_path`, the offset refers to another file.
  if (offset === undefined || chunk?.file_path || chunk?.crypto_metadata) return undefined;

  // Older writers leave the length out of the footer, so it is taken from the filter's header.
  const start = Number(offset);
  const head = await file.slice(start, Math.min(start + HEADER_BYTES, file.byteLength));
  const reader = { view: new DataView(head), offset: 0 };
  const header = deserializeTCompactProtocol(reader);
  const { field_1: bytes, field_2: algorithm, field_3: hash, field_4: compression } = header;
  const choices = [algorithm, hash, compression];
  if (!(bytes > 0) || choices.includes(undefined)) throw new Error('its header lacks a field');
  // Field 1 of each Thrift union means split blocks, XXH64 and uncompressed. Parquet defines no
  // others yet.
  if (!choices.every((choice) => choice.field_1)) return undefined;

  const total = reader.offset + bytes;
  if (total !== (length ?? total)) throw new Error(`it has ${total} bytes, not ${length}`);
  return BlockedBloomFilter.fromBitset(await file.slice(start + reader.offset, start + total));
}
