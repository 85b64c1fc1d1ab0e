// Hosts files: `0.0.0.0 a.example b.example`.

import { type EntryOrSkip, malformed } from './meaning.js';
import { readAddressOf } from './names.js';

const ADDRESS = /^(?:0|\d+(?:\.\d+){3}|[\da-f]*:[\da-f]*:[\da-f:.]*(?:%\w+)?)$/i;

/** Most lines are just this. */
const ONE_NAME = /^(0\.0\.0\.0|127\.0\.0\.1)\s+([\w.-]+)$/;

export function readHosts(text: string): EntryOrSkip[] | undefined {
  const simple = ONE_NAME.exec(text);
  if (simple) return readAddressOf(simple[2] as string, simple[1] as string);
  const [address = '', ...names] = (text.split(/#|\s(?:[;!]|\/\/)/, 1)[0] ?? '')
    .trimEnd()
    .split(/\s+/);
  if (names.length === 0 || !ADDRESS.test(address)) return undefined;
  // A full name may end in a dot, but then so do the others of its line.
  const isSplit = (name: string, before = '') =>
    name[0] === '.' || (before.endsWith('.') && !name.endsWith('.'));
  if (names.slice(1).some((name, index) => isSplit(name, names[index]))) {
    return malformed('a space seems to have split a name');
  }
  return names.flatMap((name) => readAddressOf(name.replace(/^\*\./, ''), address));
}
