// Records are parsed as UTF-8, but `filter` must print them in the file's original encoding.

import type { Excerpt } from '../../records/records.js';
import { openInput } from '../files.js';
import { createDecoder } from '../text.js';
import { isLineBreak } from './table.js';

/** What is needed to find line ends and the byte-order mark in an encoding, without decoding it. */
export interface Encoding {
  name: string;
  lineFeed: Buffer;
  bom: Buffer;
  unitAt(bytes: Buffer, offset: number): number;
}

export function describeEncoding(label: string | undefined): Encoding {
  const name = createDecoder(label).encoding;
  if (!name.startsWith('utf-16')) {
    const bom = Buffer.from(name === 'utf-8' ? '\ufeff' : '');
    return { name, lineFeed: Buffer.from('\n'), bom, unitAt: (b, at) => b.readUInt8(at) };
  }
  const order = name === 'utf-16le' ? 'LE' : 'BE';
  const [lineFeed, bom] = [Buffer.from('\n', 'utf16le'), Buffer.from('\ufeff', 'utf16le')];
  if (order === 'BE') for (const unit of [lineFeed, bom]) unit.swap16();
  return { name, lineFeed, bom, unitAt: (b, at) => b[`readUInt16${order}`](at) };
}

/** Keeps a file's original bytes from when they are read until their records are printed. */
export class OriginalBytes {
  private readonly encoding: Encoding;
  private held: Uint8Array[] = [];

  constructor(encoding: Encoding) {
    this.encoding = encoding;
  }

  /** Yields the file's chunks, and keeps them for `restore` unless they are UTF-8. */
  async *read(path: string): AsyncGenerator<Uint8Array> {
    for await (const chunk of openInput(path)) {
      if (this.encoding.name !== 'utf-8') this.held.push(chunk);
      yield chunk;
    }
  }

  /**
   * Maps the next UTF-8 excerpt back to the file's bytes. Spans cover whole lines, and the nth line
   * end of the text is the nth of the file, so counting line ends is enough and nothing is encoded
   * again.
   */
  restore(excerpt: Excerpt): Excerpt {
    const { name, lineFeed, unitAt } = this.encoding;
    const { text, spans } = excerpt;
    if (name === 'utf-8' || text.length === 0) return excerpt;
    const bytes = Buffer.concat(this.held);
    let [inText, inBytes] = [0, 0];
    const offsetOf = (offset: number): number => {
      for (; inText < offset; inText++) {
        if (!isLineBreak(text[inText])) continue;
        while (!isLineBreak(unitAt(bytes, inBytes))) inBytes += lineFeed.length;
        inBytes += lineFeed.length;
      }
      // Only the file's last line can lack an end.
      return offset === 0 || isLineBreak(text[offset - 1]) ? inBytes : bytes.length;
    };
    const restored = spans.map(offsetOf);
    const end = offsetOf(text.length);
    this.held = [bytes.subarray(end)];
    return { text: bytes.subarray(0, end), spans: restored };
  }
}
