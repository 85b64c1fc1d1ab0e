// Lines that are a URL, a host or an address, perhaps defanged, perhaps with more after it.

import { Skip, UNREADABLE } from '../adblock/skip.js';
import { readRange } from './addresses.js';
import { refang } from './defanged.js';
import { arePages, readUrl } from './entry.js';
import { type EntryOrSkip, type Meaning, malformed, unapplied } from './meaning.js';
import { LOCAL_NAME } from './names.js';

/** A URL or a name with nothing that could be a comment, a field, a wildcard or a way to defang it. */
const UNADORNED = /^(?:https?:\/\/[\w!$%&+./:=?@~-]+|[\w-]+\.[\w.-]*[a-z])$/;
/** What parts fields, though a URL may hold it too. `&amp;` and `;name=` are a URL's own. */
const DELIMITERS = [/,/, /\|/, /(?<!&amp);(?![\w-]+=)/, / /];
const HEADER =
  /^(?=.*[,;|\t])(?=.*(?:^|[#,;|\t])[ "]*(?:url|domain|host)[ "]*(?:[,;|\t]|$))(?!;)#?[\w\s",;|]+$/i;
/** A quoted field and more, a tab, or a space that is not inside a name in a path. */
const SURELY_FIELDS = /^"[^"]*".|[^\S ]|^[^/]*(?:\/\/[^/]*)? |\/ | (?:\S{1,8}:\/\/|www\.)/;
const RANGE_AND_MORE = /^[\d.]+\/[\d.]+[,| ]|^[\da-f]*:[\da-f:]*\/\d+[,| ]/i;
const FIELDS = 'the line has several fields; give only the URLs, as with --column';

export interface PlainOptions {
  /** Lists each URL's page with any query. */
  ignoreQuery?: boolean | undefined;
  /** The lines are the cells of a column, so no comma or the like parts fields in them. */
  areCells?: boolean | undefined;
  /** It lists good sites. Its items need not be marked as threats, and no reading is guessed. */
  isGoodList?: boolean | undefined;
}

/** Reads the plain lines of one list, which as a whole says whether they have further fields. */
export class PlainLines {
  private readonly options: PlainOptions;
  private lines = 0;
  /** For each of `DELIMITERS`, how many lines have it. A header counts for all. */
  private readonly uses = DELIMITERS.map(() => 0);

  constructor(options: PlainOptions) {
    this.options = options;
  }

  /** Any line may be a header, even a comment. */
  noteHeader(line: string): void {
    if (!isHeader(line)) return;
    const index = DELIMITERS.findIndex((each) => each.test(line.replaceAll(' ', '')));
    if (index >= 0) this.uses[index] = Infinity;
  }

  read(line: string): Meaning {
    if (UNADORNED.test(line) && !LOCAL_NAME.test(line)) {
      this.lines++;
      return readUrl(line, this.options.ignoreQuery);
    }
    const end = line.search(/\s[#;]/);
    const text = (end < 0 ? line : line.slice(0, end).trimEnd()).replace(/^"([^"]*)"$/, '$1');
    if (LOCAL_NAME.test(text)) return [];
    this.lines++;
    const held = DELIMITERS.flatMap((delimiter, index) => (delimiter.test(text) ? index : []));
    for (const index of held) (this.uses[index] as number)++;

    // In `/files/a #1.exe`, what looks like a comment may be the rest of a name.
    // In a cell, that goes for any such mark.
    const mark = this.options.areCells ? /^\s+[#;]/ : /^ +[#;]\S/;
    const mayGoOn = mark.test(line.slice(text.length)) && hasPath(text);
    const read = (): EntryOrSkip[] => {
      const delimiter = held.find((index) => (this.uses[index] as number) > this.lines / 2);
      const isSpace = DELIMITERS[delimiter ?? -1]?.test(' ');
      const isTable = isSpace === false && !this.options.areCells && line[0] !== '"';
      if (isTable || SURELY_FIELDS.test(text) || RANGE_AND_MORE.test(text))
        return malformed(FIELDS);
      if (isSpace) return this.readBoth(text.slice(0, text.indexOf(' ')), text);
      const entries = mayGoOn
        ? this.readBoth(text, line.replaceAll('#', '%23'))
        : this.readSpellings(text);
      if (this.options.areCells || this.options.isGoodList || line[0] === '"') return entries;
      const shorter = held.flatMap((index) => this.readUpTo(text, index));
      return shorter.length > 0 ? [...readable(entries), ...shorter] : entries;
    };
    return held.length > 0 ? read : read();
  }

  /** For a URL that may or may not end at a space. A directory or a host is too much to risk. */
  private readBoth(short: string, long: string): EntryOrSkip[] {
    const entries = this.readSpellings(short);
    if (!arePages(entries)) return malformed('it is not clear whether the URL ends at the space');
    return [...entries, ...readable(this.readSpellings(long))];
  }

  /** The URL that `text` has if it is a stray row of a table, whose delimiter has this `index`. */
  private readUpTo(text: string, index: number): EntryOrSkip[] {
    const end = text.search(DELIMITERS[index] as RegExp);
    // If the URL's query comes after the character, that is part of its path.
    if (end < text.search(/\?[^\s?]*=/)) return [];
    const entries = this.readSpellings(text.slice(0, end));
    if (entries.some((each) => each instanceof Skip)) return [];
    if (arePages(entries) && text[end - 1] !== '?') return entries;
    return unapplied(`if the URL ends at "${text[end]}", it would block more than a page`);
  }

  /** Reads one URL or host, in each of the ways that it may be meant. */
  readSpellings(written: string): EntryOrSkip[] {
    // A range that was quoted or defanged must not pass for a page.
    const read = (text: string) => readRange(text) ?? readUrl(text, this.options.ignoreQuery);
    const text = written.replace(/^([a-z]+:\/\/)?\*\./i, '$1').replace(/^([^?#]*\/)\*$/, '$1');
    const refanged = refang(text);
    // Feeds that were cut from web pages still have their `&amp;`.
    const spellings = new Set([refanged, refanged.replace(/&(?:amp;)+/gi, '&')]);
    // With a working scheme and host, brackets in the path may be meant as they are.
    const literal = refanged === text || /^hxxp/i.test(text) ? [] : read(text);
    return [...[...spellings].flatMap(read), ...literal.filter((each) => 'href' in each)];
  }
}

/** Whether `line` has names between delimiters, one of which says that it holds URLs. */
export function isHeader(line: string): boolean {
  return line.length < 1000 && !line.includes('.') && HEADER.test(line);
}

/** For the longer of two readings, whose end may be a remark in any encoding. */
function readable(entries: EntryOrSkip[]): EntryOrSkip[] {
  return entries.filter((each) => each !== UNREADABLE);
}

function hasPath(text: string): boolean {
  return /[/?]/.test(text.replace('//', ''));
}
