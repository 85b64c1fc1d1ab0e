import { MaybesetError } from '../../core/errors.js';

/** A line that was not applied, though it is not blank or a comment. If a part was, `reason` names it. */
export interface SkippedLine {
  /** Its number in its list, from 1. */
  line: number;
  /** The line as it was given. */
  text: string;
  /** Why it was skipped, for a person to read. */
  reason: string;
  /**
   * What is lost with it: an `exception`, so that the list may block too much; a `rule` that blocks;
   * nothing, as it is `irrelevant` to whether a page loads; or something unknown, as it is `malformed`.
   */
  kind: 'exception' | 'rule' | 'irrelevant' | 'malformed';
}

/** Why a line is not taken. */
export class Skip {
  readonly reason: string;
  /** Undefined for a line that does bear on pages: it is a `rule` or an `exception`. */
  readonly lost: SkippedLine['kind'] | undefined;

  constructor(reason: string, lost?: SkippedLine['kind']) {
    this.reason = reason;
    this.lost = lost;
  }
}

/** What a decoder leaves for bytes that it cannot read. No URL would match an entry that has it. */
export const NOT_UTF8: RegExp = /\ufffd/;
export const UNREADABLE: Skip = new Skip(
  'it has bytes that are not UTF-8; give its encoding, as with --encoding',
  'malformed',
);

const KEPT_SHOWN = 10;

/** `skip`, for a line of which the entries `kept` were taken all the same. */
export function partly(skip: Skip, kept: string[]): Skip {
  if (kept.length === 0) return skip;
  const names = kept.slice(0, KEPT_SHOWN).map((name) => name.replace(/(?<=^.{100}).+/, '...'));
  const more = kept.length > KEPT_SHOWN ? ` and ${kept.length - KEPT_SHOWN} more` : '';
  return new Skip(`${skip.reason}; kept ${names.join(', ')}${more}`, skip.lost);
}

/** Calls `add`, and returns the reason if the builder refuses the entry. */
export function refusalOf(add: () => string | undefined): string | undefined {
  try {
    return add();
  } catch (error) {
    if (error instanceof MaybesetError && error.code === 'INVALID_KEY') return error.message;
    throw error;
  }
}
