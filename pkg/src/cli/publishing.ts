// What the commands that publish share.

import { grouped, type Reporter } from '../node/messages.js';
import type { FolderOptions, Publication } from '../node/publication.js';
import type { Values } from './command.js';
import { note, progress } from './output.js';

export const OUT_OPTION = {
  short: 'o',
  value: 'DIR',
  required: true,
  help: 'the folder to serve',
} as const;

export const SIGNING_OPTIONS = {
  sign: { value: 'FILE', repeats: true, help: 'a private key from maybeset keygen' },
  unsigned: { help: 'publish a folder that was signed without --sign' },
  expires: { value: 'DURATION', help: 'when clients call it stale, such as 12h (default: 7d)' },
} as const;

export const REPORTER: Reporter = { warn: note, progress };

export function folderOptions(out: string, values: Values<typeof SIGNING_OPTIONS>): FolderOptions {
  const { sign, unsigned, expires } = values;
  return { out, sign, unsigned, expires };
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
