// From a visitor's file to its text. What it is goes by its content, since a name may mislead.

import { toHex } from '../../../pkg/dist/esm/published/digest.js';
import { gunzip } from './gunzip.js';

const MAX_BYTES = 100e6;
const TOO_LARGE = 'it is over 100 MB; use maybeset blocklist publish';
const UNREADABLE = 'the browser could not read it; it may be a folder, or have been moved';
const NOT_UTF8 = 'it is not UTF-8 text; if it is a list, save it as UTF-8';

/** How the files start that lists come in, and that are not unpacked here. In hexadecimal. */
const ARCHIVES = {
  'a zip archive': /^504b0[35]0[46]/,
  'a tar archive': /^.{514}7573746172/,
  'a 7z archive': /^377abcaf/,
  'a RAR archive': /^526172211a/,
  'packed with bzip2': /^425a68..314159/,
  'packed with xz': /^fd377a58/,
  'packed with Zstandard': /^28b52ffd/,
};
const GZIP = /^1f8b/;
const START_BYTES = 512;

/**
 * The text of a list, plain or gzipped.
 * @param {File} file
 */
export async function readList(file) {
  if (file.size > MAX_BYTES) throw new Error(TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(UNREADABLE);
  });
  const saved = new Uint8Array(buffer);
  const bytes = GZIP.test(startOf(saved)) ? await gunzip(saved, MAX_BYTES) : saved;
  if (!bytes) throw new Error(TOO_LARGE);
  return decode(bytes);
}

/** @param {Uint8Array} bytes */
function startOf(bytes) {
  return toHex(bytes.subarray(0, START_BYTES));
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    // UTF-16 and tar can pass for UTF-8, but have zero bytes.
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Reported below, with the cause.
  }
  const start = startOf(bytes);
  const [archive] = Object.entries(ARCHIVES).find(([, pattern]) => pattern.test(start)) ?? [];
  throw new Error(archive ? `it is ${archive}; unpack it, and choose the list inside` : NOT_UTF8);
}
