import { MaybesetError, wrongValue } from '../core/errors.js';
import { Handle } from '../core/handle.js';
import { checkBatch } from '../core/keys.js';
import { MAX_KEY_BYTES } from '../core/limits.js';
import { type FilterOptions, headerArguments, rateOption } from '../core/options.js';
import { Owner } from '../core/owner.js';
import * as wasm from '../generated/blocklist.js';
import { type Reading, readLine } from './lines.js';
import { hrefOf } from './url.js';

export const DEFAULT_RATE = 1e-6;

/** The lines of a list. An element that is itself a batch of lines is a list of its own. */
export type Lines = Iterable<string | (Iterable<string> & object)> & object;

/** A line that gave no entry, though it is not blank or a comment. */
export interface SkippedLine {
  /** Its number in its list, from 1. */
  line: number;
  /** The line as it was given. */
  text: string;
  /** Why it was skipped, for a person to read. */
  reason: string;
}

/** @internal Reads lists, and gathers their entries for a blocklist. */
export class FeedReader extends Owner {
  readonly handle: Handle<wasm.UrlBlocklistBuilder>;
  /** How many have been taken, repeats included and exceptions not. */
  count = 0;
  onSkip: (skipped: SkippedLine) => void = () => {};

  constructor(options: FilterOptions) {
    super();
    this.handle = new Handle(wasm.engine, () =>
      wasm.UrlBlocklistBuilder.create(
        rateOption(options, DEFAULT_RATE),
        ...headerArguments(options),
      ),
    );
  }

  /** Reads a list, and any lists inside it. */
  addLists(lines: Lines): this {
    const inner: Lines[] = [];
    let number = 0;
    checkBatch(lines as string[]);
    for (const line of lines) {
      if (typeof line === 'string') number = this.addText(line, number + 1);
      else if (line?.[Symbol.iterator]) inner.push(line);
      else throw wrongValue('INVALID_KEY', 'a line', 'a string', line);
    }
    this.endList();
    for (const list of inner) this.addLists(list);
    return this;
  }

  /** Reads `text`, which starts on line `first`, and returns the number of its last line. */
  addText(text: string, first: number): number {
    // A URL parser drops line breaks, and would make one entry of two.
    const lines = text.replace(/(?:\r\n?|\n)$/, '').split(/\r\n?|[\n\x85\u2028\u2029]/);
    lines.forEach((line, index) => {
      const readings = line.length > MAX_KEY_BYTES / 16 ? ['it is too long'] : readLine(line);
      const reason = readings.map((reading) => this.add(reading)).find(Boolean);
      if (reason) this.onSkip({ line: first + index, text: line, reason });
    });
    return first + lines.length - 1;
  }

  /** Returns the reason, if it is refused. */
  private add(reading: Reading): string | undefined {
    if (typeof reading === 'string') return reading;
    const { handle } = this;
    try {
      handle.call((binding) => binding.add(reading.kind, handle.keys.write(reading.href)));
    } catch (error) {
      if (error instanceof MaybesetError && error.code === 'INVALID_KEY') return error.message;
      throw error;
    }
    if (reading.blocks) this.count++;
    return undefined;
  }

  /** Exceptions cancel only the rules of their own list. */
  endList(): void {
    this.handle.change((binding) => binding.endList());
  }

  addKnownGood(url: string | URL): void {
    const { handle } = this;
    const href = hrefOf(url);
    handle.call((binding) => binding.addKnownGood(handle.keys.write(href)));
  }
}
