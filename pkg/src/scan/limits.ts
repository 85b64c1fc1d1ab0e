import { MaybesetError } from '../core/errors.js';

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_READINGS = 100_000;
const MAX_READ_LENGTH = 10 * MAX_TEXT_LENGTH;

function tooLarge(excess: string): MaybesetError {
  return new MaybesetError('TOO_LARGE', `the text has ${excess}; split it at line breaks`);
}

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw tooLarge(`over ${MAX_TEXT_LENGTH} characters`);
}

/** Limits the work of one scan. It refuses the text, since to skip a link would be a wrong "safe". */
export class Budget {
  private readings = 0;
  private length = 0;

  spend(readingLength: number): void {
    this.length += readingLength;
    if (++this.readings > MAX_READINGS || this.length > MAX_READ_LENGTH) {
      throw tooLarge('too many links, or too many ways to read them');
    }
  }
}
