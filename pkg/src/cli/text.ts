// Reading text files a piece at a time.

import { checkSize } from '../core/errors.js';
import { MAX_KEY_BYTES } from '../core/limits.js';
import { inFile } from './errors.js';
import { openInput } from './files.js';

export const ENCODING_OPTION = {
  value: 'NAME',
  help: 'of the text read, such as utf-16le or windows-1252 (default: utf-8)',
} as const;

export const ENCODING_REMEDY =
  'name its encoding with --encoding, such as utf-8, utf-16le, utf-16be or windows-1252';

/**
 * What no list holds, but a wrong encoding gives without an error: UTF-16's zero bytes, its
 * byte-order mark or line feed read backwards, and UTF-8's mark read byte by byte.
 */
const MISREAD = /[\0\ufffe\u0a00]|^\xef\xbb\xbf/;

/** The text of `chunks`, less any byte-order mark. */
async function* decode(
  chunks: AsyncIterable<Uint8Array>,
  encoding = 'utf-8',
): AsyncGenerator<string> {
  const decoder = createDecoder(encoding);
  const textOf = (bytes?: Uint8Array): string => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      if (!MISREAD.test(text)) return text;
    } catch {
      // Reported below, with the remedy.
    }
    throw new Error(`this is not ${encoding} text; ${ENCODING_REMEDY}`);
  };
  for await (const bytes of chunks) yield textOf(bytes);
  yield textOf();
}

/** `chunks` as UTF-8. If that is what they are, they pass unchecked. */
export async function* toUtf8(
  chunks: AsyncIterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<Uint8Array> {
  if (encodingOf(encoding) === 'utf-8') yield* chunks;
  else for await (const text of decode(chunks, encoding)) yield Buffer.from(text);
}

/** The standard name of the encoding that `label` stands for. */
export function encodingOf(label = 'utf-8'): string {
  return createDecoder(label).encoding;
}

function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new Error(`--encoding "${encoding}" is unknown; try utf-8, utf-16le or windows-1252`);
  }
}

/** The lines of a file, blank ones too, in batches. A line ends in LF, CRLF or CR. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<string[]> {
  let unfinished = '';
  let endedInCr = false;
  try {
    for await (const text of decode(openInput(path), encoding)) {
      if (text === '') continue;
      const lines = text.slice(endedInCr && text[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
      endedInCr = text.endsWith('\r');
      lines[0] = unfinished + lines[0];
      checkSize('a line', lines[0].length, MAX_KEY_BYTES);
      unfinished = lines.pop() ?? '';
      yield lines;
    }
  } catch (error) {
    throw inFile(path, error);
  }
  if (unfinished) yield [unfinished];
}

/** The keys `given` as arguments or, for none or `-`, those of a key file on standard input, in batches. */
export async function* givenKeys(given: string[], encoding?: string): AsyncGenerator<string[]> {
  const isPiped = given.length === 0 || (given.length === 1 && given[0] === '-');
  if (!isPiped) {
    yield given;
    return;
  }
  for await (const lines of readLines('-', encoding)) {
    yield lines.map((line) => line.trim()).filter(Boolean);
  }
}
