// Starting on JSON: telling JSON Lines from one value that holds a list.

import { attempt, sizeInWords } from '../../core/errors.js';
import * as wasm from '../../generated/records.js';
import { quoted } from '../output.js';

/** One value is held in memory, unlike JSON Lines. */
const MAX_VALUE_BYTES = 2 ** 27;
const FIELDS_SHOWN = 40;

/** The start of some JSON Lines, and the path to the key in each. */
export interface JsonHead {
  head: Uint8Array;
  path: string;
  /** Whether they are the items of a list, and not the file's own lines. */
  isList: boolean;
}

export async function readJsonHead(
  chunks: AsyncIterator<Uint8Array>,
  path: string,
): Promise<JsonHead> {
  wasm.engine();
  const held: Uint8Array[] = [];
  for (let length = 0, tried = 0; length <= MAX_VALUE_BYTES; ) {
    const { done = false, value = new Uint8Array() } = await chunks.next();
    held.push(value);
    length += value.length;
    // Each try reads from the start, so waiting for twice as much keeps the time linear.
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

/** What a message says that the JSON value `json` has. */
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
    // The splitter names what is wrong with it.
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
