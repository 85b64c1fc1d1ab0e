import { adopt, bind, decoding, downloading } from '../core/binding.js';
import type { Handle } from '../core/handle.js';
import { type Bytes, checkBatch } from '../core/keys.js';
import {
  checkOptions,
  FILTER_OPTIONS,
  functionOption,
  type StructureOptions,
} from '../core/options.js';
import * as wasm from '../generated/blocklist.js';
import { FeedReader, type Lines, type SkippedLine } from './feed-reader.js';
import { UrlLookup, type Urls } from './lookup.js';

/** The options of {@link UrlBlocklist.build}. */
export interface UrlBlocklistOptions extends StructureOptions {
  /** How often an unlisted URL may be flagged: at least 1e-9, below 1. The default is 1e-6. */
  falsePositiveRate?: number | undefined;
  /** URLs and hosts that are never flagged falsely. Those that are listed stay listed. */
  knownGood?: Urls | undefined;
  /** Called for each line that is skipped. */
  onSkip?: ((skipped: SkippedLine) => void) | undefined;
}

/** The options of {@link UrlBlocklist.createPatch}. */
export type UrlPatchOptions = Pick<UrlBlocklistOptions, 'knownGood' | 'onSkip' | 'metadata'>;

/**
 * A blocklist of hosts, directories and pages, built from the lines of real feeds.
 *
 * @example
 * const list = UrlBlocklist.build(['bad.example', '||files.example/virus.exe^']);
 * list.has('https://www.bad.example/login'); // true
 */
export class UrlBlocklist extends UrlLookup {
  private static load = bind(this, 'url-blocklist', wasm.engine, wasm.UrlBlocklist);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this.fromBytes);

  /** @internal */
  declare readonly handle: Handle<wasm.UrlBlocklist>;
  /** The lines that `build` skipped. They are not saved. */
  declare readonly skipped: SkippedLine[];

  /** Loads a file, unless it is cut, damaged or of another kind. */
  static fromBytes(bytes: Bytes): UrlBlocklist {
    return Object.assign(UrlBlocklist.load(bytes), { skipped: [] });
  }

  /** Builds a list from URLs, domains, hosts files, dnsmasq lines, wildcards and Adblock rules. */
  static build(lines: Lines, options: UrlBlocklistOptions = {}): UrlBlocklist {
    checkOptions(options, [...FILTER_OPTIONS, 'knownGood', 'onSkip']);
    const skipped: SkippedLine[] = [];
    const entries = new FeedReader(options);
    try {
      read(entries, lines, options, skipped);
      const list = adopt(UrlBlocklist, () => entries.handle.binding.build());
      return Object.assign(list, { skipped });
    } finally {
      entries.free();
    }
  }

  /**
   * The bytes that turn this list, built from `baseLines`, into one of `currentLines`. Removed entries
   * answer "no", and the rate grows by at most a tenth. Pass `knownGood` again to keep it.
   */
  createPatch(
    baseLines: Lines,
    currentLines: Lines,
    options: UrlPatchOptions = {},
  ): Uint8Array<ArrayBuffer> {
    checkOptions(options, ['knownGood', 'onSkip', 'metadata']);
    const { seed, metadata } = this.info();
    const current = new FeedReader({ seed, metadata: options.metadata ?? metadata });
    const base = new FeedReader({ seed });
    try {
      base.addLists(baseLines);
      read(current, currentLines, options, []);
      const [before, now] = [base.handle.binding, current.handle.binding];
      return this.handle.call((binding) => binding.createPatch(before, now));
    } finally {
      base.free();
      current.free();
    }
  }
}

function read(
  entries: FeedReader,
  lines: Lines,
  { knownGood = [], onSkip }: UrlPatchOptions,
  skipped: SkippedLine[],
): void {
  functionOption('onSkip', onSkip);
  entries.onSkip = (line) => {
    skipped.push(line);
    onSkip?.(line);
  };
  checkBatch(knownGood as string[]);
  for (const url of knownGood) entries.addKnownGood(url);
  entries.addLists(lines);
}
