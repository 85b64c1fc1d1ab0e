// Reads the start of a JSON file, to tell JSON Lines from a single value that contains an array.

import { attempt, sizeInWords } from '../../core/errors.js';
import * as wasm from '../../generated/records.js';
import { quoted } from '../output.js';

/** A file that is a single JSON value is held in memory. JSON Lines are streamed, and have no limit. */
const MAX_VALUE_BYTES = 2 ** 27;
const FIELDS_SHOWN = 40;

/** The first bytes of the input as JSON Lines, and the path of the key in each record. */
export interface JsonHead {
  head: Uint8Array;
  path: string;
  /** Whether `head` was made from the items of an array, and so differs from the file's text. */
  isList: boolean;
}

/** Whether the text starts like a JSON array and unlike a list of keys. Pipes have no file extension. */
export function startsArray(start: Uint8Array): boolean {
  return /^\s*\[(?:\s*[\r\n"]|\s*\{"|(?:\s*-?\d+\s*,){2})/.test(
    new TextDecoder().decode(start.subarray(0, 256)),
  );
}

/** `start` holds any bytes that the caller has already taken from `chunks`. */
export async function readJsonHead(
  chunks: AsyncIterator<Uint8Array>,
  path: string,
  start: Uint8Array = new Uint8Array(),
): Promise<JsonHead> {
  wasm.engine();
  const held = [start];
  for (let length = start.length, tried = 0; length <= MAX_VALUE_BYTES; ) {
    const { done = false, value = new Uint8Array() } = await chunks.next();
    held.push(value);
    length += value.length;
    // Each attempt parses from the start. Waiting until the input has doubled keeps the total time
    // linear.
    if (!done && length < 2 * tried) continue;
    tried = length;
    const head = Buffer.concat(held);
    const shape = attempt(() => wasm.jsonShape(head, done, path));
    if (shape === 'lines') return { head, path, isList: false };
    if (shape !== 'unknown') return { head: shape[0], path: shape[1], isList: true };
  }
  throw new Error(
    `its first value is over the limit of ${sizeInWords(MAX_VALUE_BYTES)}; write it as JSON Lines, with an item on each line`,
  );
}

/** Lists the field paths of the JSON value `json`, for an error message. */
export function fieldsOf(json: string): string {
  const paths = pathsIn(JSON.parse(json.trim()), 3).slice(0, FIELDS_SHOWN);
  return paths.length > 0 ? paths.map(quoted).join(', ') : 'no fields';
}

/** The fields of the first record of `head`, if that is an object. */
export function firstFields(head: Uint8Array): string | undefined {
  const first = /^\s*(\{.*)/.exec(new TextDecoder().decode(head))?.[1];
  try {
    return first && fieldsOf(first);
  } catch {
    // The record splitter will report the invalid JSON, with its line.
    return undefined;
  }
}

function pathsIn(value: unknown, depth: number): string[] {
  if (depth === 0 || !value || typeof value !== 'object' || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([name, member]) => {
    const inner = pathsIn(member, depth - 1);
    return inner.length > 0 ? inner.map((path) => `${name}.${path}`) : [name];
  });
}
