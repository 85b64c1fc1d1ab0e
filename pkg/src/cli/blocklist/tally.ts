import type { SkippedLine } from '../../blocklist/feed-reader.js';
import { inFile } from '../errors.js';
import { grouped, note, quoted } from '../output.js';

const SKIPS_SHOWN = 20;

/** Reports what became of one file's lines. */
export class Tally {
  skipped = 0;
  private readonly path: string;
  private readonly mostShown: number;

  constructor(path: string, verbose: boolean) {
    this.path = path;
    this.mostShown = verbose ? Infinity : SKIPS_SHOWN;
  }

  skip({ line, text, reason }: SkippedLine): void {
    if (++this.skipped > this.mostShown) return;
    note(`${this.path}:${line}: skipped ${quoted(text)}: ${reason}`);
  }

  /** Refuses a file that was empty or mostly unusable. */
  end(taken: number): void {
    const { path, skipped } = this;
    const more = skipped > this.mostShown ? ' (--verbose shows them all)' : '';
    const counts = `${grouped(taken)} taken, ${grouped(skipped)} skipped${more}`;
    if (taken === 0 || skipped > taken) {
      const fault = skipped === 0 ? 'empty' : `mostly unusable: ${counts}`;
      throw inFile(path, `the feed is ${fault}; nothing was published`);
    }
    note(`${path}: ${counts}`);
  }
}
