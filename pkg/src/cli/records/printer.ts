import { compact, type Excerpt } from '../../records/records.js';
import { inFile } from '../errors.js';
import { print } from '../output.js';
import type { Layout } from './layout.js';
import { folded } from './named-column.js';
import type { RecordOptions } from './options.js';
import { describeEncoding, type Encoding, Original } from './original.js';
import { type Batch, readRecords } from './read.js';
import { isBreak } from './table.js';

/** Gives the spans of the records to keep. */
export type Keep = (records: Batch, path: string) => Promise<Uint32Array>;

/** Prints records from several files as one file: one byte-order mark, and one header. */
export class Printer {
  private readonly options: RecordOptions;
  private readonly encoding: Encoding;
  /** What must come before any more output: the first file's mark, or the end of a last line. */
  private owed: Uint8Array | undefined;
  private table: { path: string; columns: string } | undefined;

  constructor(options: RecordOptions) {
    this.options = options;
    this.encoding = describeEncoding(options.encoding);
  }

  async printFile(path: string, keep: Keep): Promise<void> {
    const original = new Original(this.encoding);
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
      if (isAtStart) this.takeMark(excerpt);
      isAtStart = false;
      if (spans.length > 0) await this.print(compact(excerpt));
    }
  }

  /** The header's span, unless it has been printed. */
  private headerOf(
    path: string,
    { spans }: Batch,
    { delimiter, header, index }: Layout,
  ): Uint32Array {
    const columns = JSON.stringify([delimiter, index, header?.cells.map(folded)]);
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

  /** The mark belongs to the file, not to its first line. */
  private takeMark({ text, spans }: Excerpt): void {
    const { mark } = this.encoding;
    const { length } = mark.equals(text.subarray(0, mark.length)) ? mark : [];
    if (spans[0] === 0) spans[0] = length;
    this.owed ??= mark.subarray(0, length);
  }

  private async print(bytes: Uint8Array): Promise<void> {
    const { lineFeed, unitAt } = this.encoding;
    if (this.owed?.length) await print(this.owed);
    const lastUnit = unitAt(Buffer.from(bytes.subarray(-lineFeed.length)), 0);
    this.owed = isBreak(lastUnit) ? new Uint8Array() : lineFeed;
    await print(bytes);
  }
}
