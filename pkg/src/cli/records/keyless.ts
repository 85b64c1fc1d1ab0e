import { grouped } from '../../publisher/messages.js';
import type { Records } from '../../records/records.js';
import { inFile } from '../errors.js';
import { note } from '../output.js';
import { fieldsOf } from './json.js';
import type { RecordOptions } from './options.js';

/** Counts the records that have no key, so that a misspelt field is not mistaken for "no match". */
export class KeylessCounter {
  private readonly field: string | undefined;
  private records = 0;
  private count = 0;
  private first: { path: string; line: number; text: string } | undefined;

  constructor({ field }: RecordOptions) {
    this.field = field;
  }

  tally(path: string, { keyless, lines, spans, text }: Records): void {
    this.records += lines.length;
    this.count += keyless.length;
    const [index] = keyless;
    if (index === undefined) return;
    this.first ??= {
      path,
      line: lines[index] as number,
      text: new TextDecoder().decode(text.subarray(spans[2 * index], spans[2 * index + 1])),
    };
  }

  /** Warns of records without a key. Throws if no record at all had the `--field`. */
  report(): void {
    if (!this.first) return;
    const { path, line, text } = this.first;
    if (this.field !== undefined && this.count === this.records) {
      throw inFile(
        path,
        `no record has a value at "${this.field}"; line ${line} has ${fieldsOf(text)}`,
      );
    }
    const share = `${grouped(this.count)} of ${grouped(this.records)}`;
    note(inFile(path, `line ${line} has no key (records without one: ${share})`).message);
  }
}
