import { adopt, bind, decoding, downloading } from '../core/binding.js';
import { optionError } from '../core/errors.js';
import type { Handle } from '../core/handle.js';
import { type Bytes, checkBatch } from '../core/keys.js';
import {
  checkOptions,
  FILTER_OPTIONS,
  functionOption,
  type StructureOptions,
} from '../core/options.js';
import * as wasm from '../generated/blocklist.js';
import type { SkippedLine } from './adblock/skip.js';
import { FeedReader, type Lines } from './feed-reader.js';
import { exceptionsFirst } from './list-reader.js';
import { UrlLookup, type Urls } from './lookup.js';

/** The options of {@link UrlBlocklist.build}. */
export interface UrlBlocklistOptions extends StructureOptions {
  /** How often an unlisted URL may be flagged: at least 1e-9, below 1. The default is 1e-6. */
  falsePositiveRate?: number | undefined;
  /** URLs and hosts that are never flagged falsely. Those that are listed stay listed. */
  knownGood?: Urls | undefined;
  /** URLs and hosts that are never flagged, whatever any list says. They are stored as text. */
  allow?: Urls | undefined;
  /** Called for each line that is skipped, in the order of `skipped`. */
  onSkip?: ((skipped: SkippedLine) => void) | undefined;
}

/** The options of {@link UrlBlocklist.createPatch}. */
export type UrlPatchOptions = Pick<
  UrlBlocklistOptions,
  'knownGood' | 'allow' | 'onSkip' | 'metadata'
>;

/**
 * A blocklist of hosts, directories and pages, built from the lines of real feeds.
 *
 * @example
 * const list = UrlBlocklist.build(['bad.example', '||files.example/virus.exe^']);
 * list.has('https://www.bad.example/login'); // true
 */
export class UrlBlocklist extends UrlLookup {
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.UrlBlocklist>;
  /** The lines that `build` skipped, exceptions first. They are not saved. */
  declare readonly skipped: SkippedLine[];

  /** Loads a file, unless it is cut, damaged or of another kind. */
  static fromBytes(bytes: Bytes): UrlBlocklist {
    return Object.assign(loadList(bytes), { skipped: [] });
  }

  /** Builds a list from URLs, hosts, ranges of addresses, name servers' files, Adblock rules, STIX and MISP. */
  static build(lines: Lines, options: UrlBlocklistOptions = {}): UrlBlocklist {
    checkOptions(options, [...FILTER_OPTIONS, 'knownGood', 'allow', 'onSkip']);
    const entries = new FeedReader(options);
    try {
      const skipped = read(entries, lines, options);
      const list = adopt(UrlBlocklist, () => entries.handle.binding.build());
      return Object.assign(list, { skipped });
    } finally {
      entries.free();
    }
  }

  /**
   * The bytes that turn this list, built from `baseLines`, into one of `currentLines`. Removed entries
   * answer "no", and the rate grows by at most a tenth. If the list has `knownGood` or `allow`, pass
   * them again, or `[]` to drop them.
   */
  createPatch(
    baseLines: Lines,
    currentLines: Lines,
    options: UrlPatchOptions = {},
  ): Uint8Array<ArrayBuffer> {
    checkOptions(options, ['knownGood', 'allow', 'onSkip', 'metadata']);
    const { seed, metadata } = this.info();
    const { binding } = this.handle;
    const held = { knownGood: binding.hasKnownGood(), allow: binding.hasAllowed() };
    // A patch replaces these lists, so one that was forgotten would be lost unnoticed.
    for (const list of ['knownGood', 'allow'] as const) {
      if (!held[list] || options[list] !== undefined) continue;
      const remedy = 'pass it again, or pass [] to drop it';
      throw optionError('INVALID_OPTION', list, (name) => `this list has ${name}; ${remedy}`);
    }
    const current = new FeedReader({ seed, metadata: options.metadata ?? metadata });
    const base = new FeedReader({ seed });
    try {
      base.addLists(baseLines);
      read(current, currentLines, options);
      const [before, now] = [base.handle.binding, current.handle.binding];
      return this.handle.call((list) => list.createPatch(before, now));
    } finally {
      base.free();
      current.free();
    }
  }
}

const loadList = bind(UrlBlocklist, 'url-blocklist', wasm.engine, wasm.UrlBlocklist);

/** Returns the lines that it skipped. */
function read(
  entries: FeedReader,
  lines: Lines,
  { knownGood = [], allow = [], onSkip }: UrlPatchOptions,
): SkippedLine[] {
  functionOption('onSkip', onSkip);
  for (const urls of [knownGood, allow]) checkBatch(urls as string[]);
  for (const url of knownGood) entries.addKnownGood(url);
  for (const url of allow) entries.addAllowed(url);
  const skipped = exceptionsFirst(entries.addLists(lines));
  for (const line of skipped) onSkip?.(line);
  return skipped;
}
