// What the commands that publish share.

import type { FolderOptions } from '../publisher/folder-options.js';
import { grouped, type Reporter } from '../publisher/messages.js';
import type { Publication } from '../publisher/run.js';
import { negatable, type Values } from './command.js';
import { note, progress } from './output.js';

export const OUT_OPTION = {
  short: 'o',
  value: 'DIR',
  required: true,
  help: 'the folder to serve, or s3://BUCKET/PREFIX',
} as const;

export const FOLDER_FLAGS = {
  sign: { value: 'FILE', repeats: true, help: 'a private key from maybeset keygen' },
  unsigned: { help: 'publish a folder that was signed without --sign' },
  first: { help: 'start afresh: for the first run to S3, or with a key that is new to the folder' },
  'allow-shrink': { help: 'publish a set, or a feed, under half its previous size' },
  expires: { value: 'DURATION', help: 'when clients call it stale, such as 12h (default: 7d)' },
  'fail-closed': { help: 'make clients refuse to answer once it has expired' },
  'no-fail-closed': { help: 'stop doing that' },
  'folder-name': {
    value: 'NAME',
    help: 'the last segment of its address (default: as before, or that of --out)',
  },
} as const;

/** A log cannot overwrite a line, as a terminal does, so it gets one only this often. */
const LOGGED_PROGRESS_MILLISECONDS = 10_000;
let loggedAt = performance.now();

export const REPORTER: Reporter = {
  warn: note,
  inform: note,
  progress(text) {
    if (process.stderr.isTTY) return progress(text);
    if (performance.now() - loggedAt < LOGGED_PROGRESS_MILLISECONDS) return;
    loggedAt = performance.now();
    note(text);
  },
};

export function folderOptions(out: string, values: Values<typeof FOLDER_FLAGS>): FolderOptions {
  const { sign, unsigned, first, expires, 'allow-shrink': allowShrink } = values;
  const terms = { folderName: values['folder-name'], failClosed: negatable(values, 'fail-closed') };
  return { out, ...(sign && { sign }), unsigned, first, expires, allowShrink, ...terms };
}

/** Prints a summary of `publication`. `one` and `many` are the singular and plural for its items. */
export function announce(
  out: string,
  publication: Publication,
  [one, many] = ['key', 'keys'],
): void {
  const { count, update, byteLength, expiresAt } = publication;
  const size = `${update === 'shards' ? update : `a ${update}`} of ${grouped(byteLength)} bytes`;
  const parts = [
    `${grouped(count)} ${count === 1 ? one : many}`,
    update === 'none' ? 'unchanged' : size,
    `expires ${expiresAt.toISOString()}`,
  ];
  note(`${out}: ${parts.join(', ')}`);
}
