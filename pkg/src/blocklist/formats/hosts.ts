// Hosts files: `0.0.0.0 a.example b.example`.

import type { EntryOrSkip } from './meaning.js';
import { readAddressOf } from './names.js';

export const ADDRESS: RegExp = /^(?:0|\d+(?:\.\d+){3}|[\da-f]*:[\da-f]*:[\da-f:.]*(?:%\w+)?)$/i;

/** Most lines are just this. */
const ONE_NAME = /^(0\.0\.0\.0|127\.0\.0\.1)\s+([\w.-]+)$/;

export function readHosts(text: string): EntryOrSkip[] | undefined {
  const simple = ONE_NAME.exec(text);
  if (simple) return readAddressOf(simple[2] as string, simple[1] as string);
  const [address = '', ...names] = (text.split(/#|\s;/, 1)[0] ?? '').trimEnd().split(/\s+/);
  if (names.length === 0 || !ADDRESS.test(address)) return undefined;
  return names.flatMap((name) => readAddressOf(name.replace(/^\*\./, ''), address));
}
