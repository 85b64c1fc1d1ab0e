import { foldedName } from '../../generated/records.js';
import { compact, type Excerpt } from '../../records/records.js';
import { inFile } from '../errors.js';
import { print } from '../output.js';
import type { Layout } from './layout.js';
import type { RecordOptions } from './options.js';
import { describeEncoding, type Encoding, OriginalBytes } from './original.js';
import { type Batch, readRecords } from './read.js';
import { isLineBreak } from './table.js';

/** Gives the spans of the records to keep. */
export type Keep = (records: Batch, path: string) => Promise<Uint32Array>;

/** Prints records from several files as one file: one byte-order mark, and one header. */
export class Printer {
  private readonly options: RecordOptions;
  private readonly encoding: Encoding;
  /** Bytes to print before the next record: the first file's byte-order mark, or a missing line end. */
  private pendingPrefix: Uint8Array | undefined;
  private table: { path: string; columns: string } | undefined;

  constructor(options: RecordOptions) {
    this.options = options;
    this.encoding = describeEncoding(options.encoding);
  }

  async printFile(path: string, keep: Keep): Promise<void> {
    const original = new OriginalBytes(this.encoding);
    let isAtStart = true;
    for await (const batch of readRecords(path, this.options, original.read(path))) {
      if (batch.isList) {
        throw inFile(
          path,
          'it is an array, or one value, and a part of that would not be JSON; write it as JSON Lines',
        );
      }
      const spans = batch.layout
        ? this.headerOf(path, batch, batch.layout)
        : await keep(batch, path);
      const excerpt = original.restore({ text: batch.text, spans });
      if (excerpt.text.length === 0) continue;
      if (isAtStart) this.takeBom(excerpt);
      isAtStart = false;
      if (spans.length > 0) await this.print(compact(excerpt));
    }
  }

  /** The header's span for the first table, and none for later ones, which must have the same columns. */
  private headerOf(
    path: string,
    { spans }: Batch,
    { delimiter, header, index }: Layout,
  ): Uint32Array {
    const columns = JSON.stringify([delimiter, index, header?.cells.map(foldedName)]);
    if (this.table === undefined) {
      this.table = { path, columns };
      return spans;
    }
    if (columns === this.table.columns) return new Uint32Array();
    throw inFile(
      path,
      `its columns or delimiter are not those of ${this.table.path}, so the two make no one table; filter each alone`,
    );
  }

  /** Takes the byte-order mark out of the first span. It is printed once, even if the first line is not. */
  private takeBom({ text, spans }: Excerpt): void {
    const { bom } = this.encoding;
    const { length } = bom.equals(text.subarray(0, bom.length)) ? bom : [];
    if (spans[0] === 0) spans[0] = length;
    this.pendingPrefix ??= bom.subarray(0, length);
  }

  private async print(bytes: Uint8Array): Promise<void> {
    const { lineFeed, unitAt } = this.encoding;
    if (this.pendingPrefix?.length) await print(this.pendingPrefix);
    const lastUnit = unitAt(Buffer.from(bytes.subarray(-lineFeed.length)), 0);
    this.pendingPrefix = isLineBreak(lastUnit) ? new Uint8Array() : lineFeed;
    await print(bytes);
  }
}
