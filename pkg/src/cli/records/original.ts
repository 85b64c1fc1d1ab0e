// Records are cut from UTF-8, but must leave as the bytes that they came in.

import type { Excerpt } from '../../records/records.js';
import { openInput } from '../files.js';
import { encodingOf } from '../text.js';
import { isBreak } from './table.js';

/** How an encoding writes a character of ASCII, and its byte-order mark. */
export interface Encoding {
  name: string;
  lineFeed: Buffer;
  mark: Buffer;
  unitAt(bytes: Buffer, offset: number): number;
}

export function describeEncoding(label: string | undefined): Encoding {
  const name = encodingOf(label);
  const wide = (text: string): Buffer => Buffer.from(text, 'utf16le');
  if (name === 'utf-16le') {
    return {
      name,
      lineFeed: wide('\n'),
      mark: wide('\ufeff'),
      unitAt: (b, at) => b.readUInt16LE(at),
    };
  }
  if (name === 'utf-16be') {
    const [lineFeed, mark] = [wide('\n').swap16(), wide('\ufeff').swap16()];
    return { name, lineFeed, mark, unitAt: (b, at) => b.readUInt16BE(at) };
  }
  const mark = Buffer.from(name === 'utf-8' ? '\ufeff' : '');
  return { name, lineFeed: Buffer.from('\n'), mark, unitAt: (b, at) => b.readUInt8(at) };
}

/** The bytes of one file that have been read, and not yet passed on. */
export class Original {
  private readonly encoding: Encoding;
  private held: Uint8Array[] = [];

  constructor(encoding: Encoding) {
    this.encoding = encoding;
  }

  /** Passes the file on to be decoded, and keeps what it passed. */
  async *read(path: string): AsyncGenerator<Uint8Array> {
    for await (const chunk of openInput(path)) {
      if (this.encoding.name !== 'utf-8') this.held.push(chunk);
      yield chunk;
    }
  }

  /**
   * The next excerpt, as the file has it. Spans start and end with lines, and the nth line end of
   * the text is the nth of the file, so that nothing needs encoding again.
   */
  restore(excerpt: Excerpt): Excerpt {
    const { name, lineFeed, unitAt } = this.encoding;
    const { text, spans } = excerpt;
    if (name === 'utf-8' || text.length === 0) return excerpt;
    const bytes = Buffer.concat(this.held);
    let [inText, inBytes] = [0, 0];
    const offsetOf = (offset: number): number => {
      for (; inText < offset; inText++) {
        if (!isBreak(text[inText])) continue;
        while (!isBreak(unitAt(bytes, inBytes))) inBytes += lineFeed.length;
        inBytes += lineFeed.length;
      }
      // Only the file's last line can lack an end.
      return offset === 0 || isBreak(text[offset - 1]) ? inBytes : bytes.length;
    };
    const restored = spans.map(offsetOf);
    const end = offsetOf(text.length);
    this.held = [bytes.subarray(end)];
    return { text: bytes.subarray(0, end), spans: restored };
  }
}
