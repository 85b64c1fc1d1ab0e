// Reading the Adblock lines of one list. docs/adblock.md says what each means.

import type { Handle } from '../../core/handle.js';
import type * as wasm from '../../generated/blocklist.js';
import type { Guard } from '../formats/meaning.js';
import { Sections } from './directives.js';
import { forPages, KNOWN_OPTION, readOptions, splitOptions } from './options.js';
import { patternIdentity, type RuleEntry, readRule } from './rule.js';
import { NOT_UTF8, partly, refusalOf, Skip, type SkippedLine, UNREADABLE } from './skip.js';

/** For any site, or for sites and their paths. With a scheme, the line is a URL with a fragment. */
const COSMETIC = /^(?:#[@?$%]*#[^\s#]|###[a-z_-]|[^\s:#|]+#[@?$%]*#\S|[^\s/#|]+\$@?\$\S)/i;
const HEADER = /^\[(?:adblock|ublock|adguard).*\]$/i;
/** A start that no URL or host has, a final separator, or a piece of a name between dots. */
const PATTERN = /^(?:[|&?^=]|@@|:\/\/|\/[^/]|\*[^.])|\^\|?$|^[._-]\S*[._-]$/;
/** Most lines of other formats: with no `$`, `#` or `^`, and a letter or a digit first. */
const NO_RULE = /^[a-z\d][^$#^*|]*$/;
const HAS_SCHEME = /^"?[a-z][a-z\d+.-]*:\/\//i;
/** The patterns that say nothing of a host, whose `$domain` uBlock Origin reads as a rule for each. */
const ANY_HOST = /^(?:\*?|\|https?:\/\/)$/;
/** No more can be stored. */
const LONGEST_RULE = 65_535;
/** A label and a path that no rule is about: a pattern that matches them matches any. */
const ARBITRARY = 'q0z9j';
/** A space beside a bar, or single bars at both ends and between. */
const TABLE_ROW = /\| | \||^\|[^|]+\|.*[^|]\|$/;
const SEVERAL_FIELDS = 'the line has several fields';

interface PendingRule extends RuleEntry {
  /** What a `$badfilter` must equal to withdraw it. */
  identity: string;
  line: number;
  written: string;
}

/** @internal Takes the Adblock lines of one list, and gives their entries to a builder. */
export class AdblockList {
  private readonly builder: Handle<wasm.UrlBlocklistBuilder>;
  private readonly guard: Guard | undefined;
  readonly skipped: SkippedLine[] = [];
  private readonly sections = new Sections();
  /** Rules wait for the end of the list, since any later line may withdraw them. */
  private readonly pending: PendingRule[] = [];
  private readonly withdrawn = new Set<string>();

  constructor(builder: Handle<wasm.UrlBlocklistBuilder>, guard?: Guard) {
    this.builder = builder;
    this.guard = guard;
  }

  /**
   * Says whether it has dealt with `written`, which has no line break. It has with Adblock's rules
   * and comments, and with any line of a section that `!#if` drops.
   */
  offer(written: string, line: number): boolean {
    const text = written.trim();
    let skip: Skip | undefined;
    if (text[0] === '!') {
      const reason = this.sections.follow(text);
      if (reason) skip = new Skip(reason, 'rule');
    } else if (!this.sections.isKept || HEADER.test(text)) {
      return true;
    } else if (NO_RULE.test(text)) {
      return false;
    } else if (COSMETIC.test(text)) {
      skip = new Skip('a cosmetic rule hides part of a page, and blocks no URL', 'irrelevant');
    } else {
      const rule = (text.split(/\s[#;]/, 1)[0] ?? '').trimEnd().replace(/^"(.*)"$/, '$1');
      if (!isRule(rule)) return false;
      // `;` starts no comment in Adblock's syntax, and a prefix that is cut short there is wider.
      const isCut = /^[^#^$]*\s;/.test(text);
      skip = isCut ? new Skip(SEVERAL_FIELDS, 'malformed') : this.take(rule, line, written);
    }
    if (skip) this.report(skip, line, written);
    return true;
  }

  /** Adds the rules that were not withdrawn, and counts them. */
  end(): { rules: number; exceptions: number } {
    const { builder } = this;
    const counts = { rules: 0, exceptions: 0 };
    for (const { kind, text, identity, line, written } of this.pending.splice(0)) {
      if (this.withdrawn.has(identity)) continue;
      const reason = refusalOf(
        () => void builder.call((binding) => binding.add(kind, builder.keys.write(text))),
      );
      if (reason) this.report(new Skip(reason), line, written);
      else counts[/rule$/i.test(kind) ? 'rules' : 'exceptions']++;
    }
    return counts;
  }

  private report({ reason, lost }: Skip, line: number, text: string): void {
    const kind = lost ?? (/^\s*"?@@/.test(text) ? 'exception' : 'rule');
    this.skipped.push({ line, text, reason, kind });
  }

  private take(rule: string, line: number, written: string): Skip | undefined {
    if (rule.length > LONGEST_RULE) return new Skip('it is too long');
    const isException = rule.startsWith('@@');
    const [pattern, optionText] = splitRule(rule.slice(isException ? 2 : 0));
    if (NOT_UTF8.test(rule)) return UNREADABLE;
    if (/[^\S ]/.test(pattern) || TABLE_ROW.test(pattern))
      return new Skip(SEVERAL_FIELDS, 'malformed');
    if (!optionText && /^[*|]*$/.test(pattern)) return new Skip('it has no pattern', 'malformed');
    const all = splitOptions(optionText);
    const isWithdrawal = all.includes('badfilter');
    let skip: Skip | undefined;
    const kept: string[] = [];
    const others = all.filter((name) => name !== 'badfilter');
    for (const names of oneForEachDomain(pattern, others)) {
      const identity = `${isException} ${patternIdentity(pattern)} ${forPages(names)}`;
      if (isWithdrawal) {
        this.withdrawn.add(identity);
        continue;
      }
      const options = readOptions(names, isException);
      const entry = options instanceof Skip ? options : readRule(pattern, options, isException);
      const refusal =
        entry instanceof Skip ? entry : isException ? undefined : this.holdBack(entry);
      if (refusal) skip ??= refusal;
      else {
        this.pending.push({ ...(entry as RuleEntry), identity, line, written });
        kept.push(`$${names}`);
      }
    }
    return skip && partly(skip, kept);
  }

  /** Why a blocking rule is too wide to take, if it is. */
  private holdBack({ kind, text, wholeHost }: RuleEntry): Skip | undefined {
    const { guard } = this;
    let reason = wholeHost && guard?.vetoHost(wholeHost);
    if (/pattern/i.test(kind)) {
      const [pattern = ''] = text.split(' ', 1);
      // The text that a host must have, if the pattern is to match all of it.
      const pieces = pattern
        .split(/[*^|/]|(?<![a-z])[a-z]*:/)
        .filter((piece) => !'https'.includes(piece));
      const blocksWhole = (host: string) =>
        pieces.every((piece) => host.includes(piece)) && this.blocksWhole(text, host);
      for (const name of new Set([ARBITRARY, ...(text.match(/[\w-]+(?:\.[\w-]+)*/g) ?? [])])) {
        // `||brand*` also matches all under `brand`, but is about labels that start so.
        const isLastLabel = () => name === ARBITRARY || !blocksWhole(`${name}0.${ARBITRARY}`);
        if (!name.includes('.') && blocksWhole(`${ARBITRARY}.${name}`) && isLastLabel()) {
          return new Skip('it would block a whole top-level domain');
        }
        if (name.includes('.') && (blocksWhole(name) || blocksWhole(`${ARBITRARY}.${name}`))) {
          reason ||= guard?.vetoHost(name);
        }
      }
      for (const host of guard?.protectedWith(pieces) ?? []) {
        if (!reason && blocksWhole(host)) reason = guard?.vetoHost(host);
      }
    }
    return reason ? new Skip(reason) : undefined;
  }

  private blocksWhole(pattern: string, host: string): boolean {
    const { builder } = this;
    const matches = (url: string) =>
      builder.call((binding) => binding.patternMatches(builder.keys.write(`${url} ${pattern}`)));
    return ['http', 'https'].some((scheme) =>
      ['', ARBITRARY].every((path) => matches(`${scheme}://${host}/${path}`)),
    );
  }
}

/** With a scheme, a line is a URL even if it ends as a rule does. */
function isRule(text: string): boolean {
  if (/^[#;]/.test(text) || HAS_SCHEME.test(text)) return false;
  return PATTERN.test(text) || KNOWN_OPTION.test(text);
}

/** The pattern and the options. A `$` is part of the pattern, unless options or an anchor adjoin it. */
function splitRule(rule: string): [string, string?] {
  const [known = -1] = [KNOWN_OPTION, /(?<=[|^])\$/]
    .map((sign) => rule.search(sign))
    .filter((at) => at >= 0);
  const last = rule.search(/\$~?[\w-]+(?:[,=][^$]*)?$/);
  const at = last >= 0 && rule[last - 1] !== '\\' ? last : known;
  return at < 0 ? [rule] : [rule.slice(0, at), rule.slice(at + 1)];
}

function oneForEachDomain(pattern: string, options: string[]): string[][] {
  const domains = options.find((option) => /^domain=[^~]*$/.test(option));
  // Long options beside it would be repeated for each host.
  const isAlone = `${options}`.length - (domains?.length ?? 0) < 100;
  if (!domains || !isAlone || !ANY_HOST.test(pattern)) return [options];
  const hosts = domains.slice('domain='.length).split('|');
  return hosts.map((host) =>
    options.map((option) => (option === domains ? `domain=${host}` : option)),
  );
}
