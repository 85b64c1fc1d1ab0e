// Tells a STIX or MISP document from a file of records. It reads each byte once, as a pipe requires.

import {
  checkDocumentSize,
  HEAD_LENGTH,
  type IntelDocument,
  readDocument,
  startsDocument,
} from '../../blocklist/formats/intel/document.js';
import { isObject } from '../../blocklist/formats/intel/indicator.js';
import type { PlainOptions } from '../../blocklist/formats/plain.js';
import { MaybesetError } from '../../core/errors.js';
import { inFile } from '../errors.js';
import { openInput } from '../files.js';
import type { RecordOptions } from '../records/options.js';
import { toUtf8 } from '../text.js';

export interface FeedFile extends RecordOptions, PlainOptions {
  path: string;
  /** Whether `field` may be meant for another file. A STIX or MISP document then need not have it. */
  isFieldShared?: boolean;
}

export interface OpenFeed {
  document: IntelDocument | undefined;
  /** If it is not a document, its text from the start, as UTF-8. */
  chunks: AsyncIterable<Uint8Array>;
  close(): Promise<unknown>;
}

export async function openFeed(file: FeedFile): Promise<OpenFeed> {
  try {
    const rest = toUtf8(openInput(file.path), file.encoding);
    const held: Uint8Array[] = [];
    const document = await findDocument(file, rest, held);
    if (document) held.length = 0;
    return { document, chunks: replay(held, rest), close: () => rest.return(undefined) };
  } catch (error) {
    throw inFile(file.path, error);
  }
}

/** Adds to `held` what it takes from `chunks`. */
async function findDocument(
  file: FeedFile,
  chunks: AsyncIterator<Uint8Array>,
  held: Uint8Array[],
): Promise<IntelDocument | undefined> {
  const { field, isLines, isFieldShared } = file;
  if (field === undefined ? isLines : !isFieldShared) return undefined;
  let length = 0;
  const holdMore = async (): Promise<boolean> => {
    const { done, value } = await chunks.next();
    if (!done) held.push(value);
    length += value?.length ?? 0;
    return !done;
  };
  const heldText = () => Buffer.concat(held).toString();

  while (length < HEAD_LENGTH && (await holdMore()));
  if (!startsDocument(heldText())) return undefined;
  try {
    while (await holdMore()) checkDocumentSize(length);
    const document = readDocument(heldText(), file);
    return field !== undefined && hasPath(document?.json, field.split('.')) ? undefined : document;
  } catch (error) {
    // With a field, it may be JSON Lines of any size. If it is broken, the reader of records says so.
    if (field !== undefined && error instanceof MaybesetError) return undefined;
    throw error;
  }
}

/** As in `--field`, a path goes through the items of an array. */
function hasPath(value: unknown, path: string[]): boolean {
  const [name, ...rest] = path;
  if (name === undefined) return value !== undefined;
  if (!Array.isArray(value)) return isObject(value) && hasPath(value[name], rest);
  return hasPath(value[Number(name)], rest) || value.some((item) => hasPath(item, path));
}

async function* replay(
  held: Uint8Array[],
  rest: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  yield* held.splice(0);
  yield* rest;
}
