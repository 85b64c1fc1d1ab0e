import type { Handle } from '../core/handle.js';
import { MAX_KEY_BYTES } from '../core/limits.js';
import type * as wasm from '../generated/blocklist.js';
import { AdblockList } from './adblock/list.js';
import { refusalOf, Skip, type SkippedLine } from './adblock/skip.js';
import { blocksOf } from './formats/addresses.js';
import { applyLine } from './formats/apply.js';
import { readDocument } from './formats/intel/document.js';
import { LineReader } from './formats/lines.js';
import { type Entry, type EntryOrSkip, type Guard, malformed } from './formats/meaning.js';
import type { PlainOptions } from './formats/plain.js';
import { subdomainRules } from './subdomains.js';

const LINE_BREAK = /\r\n?|[\n\x85\u2028\u2029]/;

/** What became of the lines of one list. */
export interface Outcome {
  /** How many entries block, repeats included. */
  taken: number;
  skipped: SkippedLine[];
}

/** @internal Reads one list into a builder. Its exceptions cancel no entry of another. */
export class ListReader {
  /** How many exceptions and exemptions it has taken, once it has ended. */
  exceptions = 0;
  private readonly builder: Handle<wasm.UrlBlocklistBuilder>;
  private readonly guard: Guard | undefined;
  private readonly lines: LineReader;
  private readonly adblock: AdblockList;
  private readonly outcome: Outcome = { taken: 0, skipped: [] };
  /** The work on lines whose meaning depends on later ones. */
  private readonly waiting: (() => void)[] = [];
  /** The lines that name each host, for the two kinds of entry that nest. */
  private readonly hosts = {
    subdomains: new Map<string, number>(),
    exemption: new Map<string, number>(),
  };
  /** Those lines as written, since they reach `adblock` in its own syntax. */
  private readonly originals = new Map<number, string>();

  constructor(builder: Handle<wasm.UrlBlocklistBuilder>, options?: PlainOptions, guard?: Guard) {
    this.builder = builder;
    this.guard = guard;
    this.lines = new LineReader(options);
    this.adblock = new AdblockList(builder, guard);
  }

  /** As `addText`, for a string that may be a whole STIX or MISP document. */
  addDocumentOrText(text: string, first: number): number {
    const document = readDocument(text, {});
    if (!document) return this.addText(text, first);
    for (const item of document.items) this.addLine(item.entries, item.text, first + item.line - 1);
    return first + document.lineCount - 1;
  }

  /** Reads `text`, which starts on line `first`, and returns the number of its last line. */
  addText(text: string, first: number): number {
    // A URL parser drops line breaks, and would make one entry of two.
    const lines = LINE_BREAK.test(text)
      ? text.replace(/(?:\r\n?|\n)$/, '').split(LINE_BREAK)
      : [text];
    lines.forEach((line, index) => {
      const number = first + index;
      const meaning =
        line.length > MAX_KEY_BYTES / 16
          ? malformed('it is too long')
          : this.lines.read(line, () => this.adblock.offer(line, number));
      if (Array.isArray(meaning)) this.addLine(meaning, line, number);
      else this.waiting.push(() => this.addLine(meaning(), line, number));
    });
    return first + lines.length - 1;
  }

  /** Adds the entries of a line, and reports the line if any of them is skipped. */
  addLine(entries: EntryOrSkip[], text: string, line: number): void {
    const skip = applyLine(entries, (entry) => this.add(entry, text, line));
    if (skip)
      this.outcome.skipped.push({ line, text, reason: skip.reason, kind: skip.lost ?? 'rule' });
  }

  /** If it is given, `takeNames` gets the names of this list's entries. */
  end(takeNames?: (lines: Uint8Array) => void): Outcome {
    const { adblock, hosts, outcome } = this;
    for (const work of this.waiting) work();
    for (const [rule, line] of subdomainRules(hosts.subdomains, hosts.exemption)) {
      adblock.offer(rule, line);
    }
    const { rules, exceptions } = adblock.end();
    outcome.taken += rules;
    this.exceptions = exceptions + hosts.exemption.size;
    for (const each of adblock.skipped) {
      outcome.skipped.push({ ...each, text: this.originals.get(each.line) ?? each.text });
    }
    this.builder.change((binding) =>
      takeNames ? takeNames(binding.endNamedList()) : binding.endList(),
    );
    outcome.skipped.sort((a, b) => a.line - b.line);
    return outcome;
  }

  private add(entry: Entry, text: string, line: number): Skip | undefined {
    const { builder, guard } = this;
    const { kind } = entry;
    const isException = kind === 'exemption';
    const host = kind === 'range' ? undefined : entry.wholeHost;
    const veto =
      kind === 'range' ? guard?.vetoRange(entry) : host && !isException && guard?.vetoHost(host);
    if (veto) return new Skip(veto);
    if (host && (isException || kind === 'subdomains')) {
      this.hosts[kind].set(host, line);
      this.originals.set(line, text);
    }
    if (kind === 'subdomains') return undefined;
    const reason = refusalOf(() => {
      builder.call((binding) => {
        if (kind !== 'range') return binding.add(kind, builder.keys.write(entry.href));
        for (const [href, bits] of blocksOf(entry))
          binding.addRange(builder.keys.write(href), bits);
      });
    });
    if (reason) return new Skip(reason, isException ? 'exception' : 'malformed');
    if (!isException) this.outcome.taken++;
    return undefined;
  }
}

/** An exception that is lost makes a list block too much, so it must not be overlooked. */
export function exceptionsFirst(skipped: SkippedLine[]): SkippedLine[] {
  const rank = ({ kind }: SkippedLine) => Number(kind !== 'exception');
  return skipped.sort((a, b) => rank(a) - rank(b));
}
