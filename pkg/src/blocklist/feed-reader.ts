import { MaybesetError, wrongValue } from '../core/errors.js';
import { Handle } from '../core/handle.js';
import { checkBatch } from '../core/keys.js';
import { type FilterOptions, headerArguments, rateOption } from '../core/options.js';
import { Owner } from '../core/owner.js';
import * as wasm from '../generated/blocklist.js';
import type { SkippedLine } from './adblock/skip.js';
import { Skip } from './adblock/skip.js';
import type { EntryOrSkip } from './formats/meaning.js';
import { PlainLines } from './formats/plain.js';
import { ListReader } from './list-reader.js';
import { hrefOf, withoutIgnored } from './url.js';

export const DEFAULT_RATE = 1e-6;

/** The lines of a list. An element that is itself a batch of lines is a list of its own. */
export type Lines = Iterable<string | (Iterable<string> & object)> & object;

/** @internal Gathers the entries of a blocklist, from any number of lists. */
export class FeedReader extends Owner {
  readonly handle: Handle<wasm.UrlBlocklistBuilder>;

  constructor(options: FilterOptions) {
    super();
    this.handle = new Handle(wasm.engine, () =>
      wasm.UrlBlocklistBuilder.create(
        rateOption(options, DEFAULT_RATE),
        ...headerArguments(options),
      ),
    );
  }

  /** Reads a list, and any lists inside it. Returns the lines that it skipped. */
  addLists(lines: Lines): SkippedLine[] {
    const inner: Lines[] = [];
    const list = new ListReader(this.handle);
    let number = 0;
    checkBatch(lines as string[]);
    for (const line of lines) {
      if (typeof line === 'string') number = list.addDocumentOrText(line, number + 1);
      else if (line?.[Symbol.iterator]) inner.push(line);
      else throw wrongValue('INVALID_KEY', 'a line', 'a string', line);
    }
    return list.end().skipped.concat(inner.flatMap((each) => this.addLists(each)));
  }

  addKnownGood(url: string | URL): void {
    const { handle } = this;
    const href = hrefOf(url);
    handle.call((binding) => binding.addKnownGood(handle.keys.write(href)));
  }

  /** Keeps all that `url` would cover as an entry from being flagged. */
  addAllowed(url: string | URL): void {
    const text = typeof url === 'string' ? withoutIgnored(url) : hrefOf(url);
    for (const entry of new PlainLines({}).readSpellings(text)) {
      const refusal = this.allow(entry);
      if (refusal) throw new MaybesetError('INVALID_URL', `a URL cannot be allowed: ${refusal}`);
    }
  }

  /** Returns the reason, if it is refused. */
  allow(entry: EntryOrSkip): string | undefined {
    if (entry instanceof Skip) return entry.reason;
    if (entry.kind !== 'plain' && entry.kind !== 'exemption') {
      return 'only a host, a directory or a page that does not end in / can be allowed';
    }
    const { handle } = this;
    handle.call((binding) => binding.add('allow', handle.keys.write(entry.href)));
    return undefined;
  }
}
