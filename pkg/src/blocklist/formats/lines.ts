// Telling the format of each line. docs/feeds.md lists them.

import { readRange } from './addresses.js';
import { bindFormat, commentFormat } from './bind.js';
import { readDnsmasq } from './dnsmasq.js';
import { readHosts } from './hosts.js';
import type { Format, Meaning } from './meaning.js';
import { PlainLines, type PlainOptions } from './plain.js';
import { rpzFormat } from './rpz.js';
import { unboundFormat } from './unbound.js';

const COMMENT = /^(?:$|[!;#]|\/\/(?:$|\s|zone\s))/;
/** Most lines are a bare name or URL, which no other format has to see. */
const BARE = /^(?:[\w-]+\.[\w.-]*[a-z]|https?:\S+)$/;

/** Reads the lines of one list, in their order. They have no line breaks. */
export class LineReader {
  private readonly formats: Format[] = [
    bindFormat(),
    readRange,
    readHosts,
    readDnsmasq,
    unboundFormat(),
    rpzFormat(),
  ];
  private readonly readComment = commentFormat();
  private readonly plain: PlainLines;

  constructor(options: PlainOptions = {}) {
    this.plain = new PlainLines(options);
  }

  /** `isTakenElsewhere` is asked about a line before any format is. */
  read(line: string, isTakenElsewhere?: () => boolean): Meaning {
    const text = line.trim();
    const isIndented = /^[ \t]/.test(line);
    const comment = this.readComment(text, isIndented);
    if (comment) return comment;
    // A lone star is a zone's wildcard, though it would pass for the start of an Adblock pattern.
    if (!/^\*\s/.test(text) && isTakenElsewhere?.()) return [];
    this.plain.noteHeader(text);
    if (COMMENT.test(text)) return [];
    if (BARE.test(text)) return this.plain.read(text);
    for (const format of this.formats) {
      const meaning = format(text, isIndented);
      if (meaning) return meaning;
    }
    return this.plain.read(text);
  }
}
