// Keys that have two readings, of which the wrong one gives a filter that answers "no" to everything.

import { quoted } from '../output.js';
import type { RecordOptions } from './options.js';
import type { Format } from './splitter.js';

/** A key from the start of a file. */
export interface SampledKey {
  line: number;
  text: string;
}

export type SampledKeys = [SampledKey, ...SampledKey[]];

/** A form of key that a command does not take at face value, if all the sampled keys have it. */
export interface Doubt {
  form: RegExp;
  /** Whether the message stops the command, or is only a warning. */
  stops: boolean;
  messageFor(keys: SampledKeys): string | undefined;
}

/** A whole number, as Python writes a float: `1000.0`, or from 10^16 to the largest id, `1.5e+16`. */
const WHOLE_FLOAT = /^-?(?:(?:0|[1-9]\d*)\.0|[1-9](?:\.\d+)?e\+1[6-9])$/;
/** SHA-1 or NTLM. The range API leaves out the first five digits of either. */
const HASH_AND_COUNT = /^(?:[\da-f]{27}|[\da-f]{32})(?:[\da-f]{8})?:\d+$/i;
const RANGE_API_ROW = /^(?:\w{27}|\w{35}):/;

/** The doubts that `options` leave about the keys of a file in `format`. */
export function doubtsAbout(format: Format, options: RecordOptions): Doubt[] {
  // JSON itself says which values are numbers.
  if (!options.checksKeys || 'field' in format) return [];
  const hasColumns = 'table' in format && format.table.width > 1;
  const isSettled = options.table ? options.table.delimiter !== undefined : options.isLines;
  return [...numberDoubts(options), ...(hasColumns || isSettled ? [] : [hashCountDoubt(options)])];
}

/** The ids of a column that has a gap, which pandas turns into floats. */
export function numberDoubts({ numbers }: RecordOptions): Doubt[] {
  if (numbers === false) return [];
  const messageFor = numbers ? lostDigits : numberOrText;
  return [{ form: WHOLE_FLOAT, stops: !numbers, messageFor }];
}

function numberOrText(keys: SampledKeys): string {
  const lost = lostDigits(keys);
  if (lost) return `${lost}. To read the keys as they are, give --numbers or --no-numbers`;
  const [{ line, text }] = keys;
  return `on line ${line}, ${quoted(text)} may be a whole number, as pandas writes ids, or text; give --numbers to read it as ${Number(text)}, or --no-numbers to keep it as it is`;
}

function lostDigits(keys: SampledKeys): string | undefined {
  const large = keys.find(({ text }) => !Number.isSafeInteger(Number(text)));
  return (
    large &&
    `on line ${large.line}, ${quoted(large.text)} is too large for a float to hold exactly, so an id may have lost its last digits; in pandas, read the source with dtype="Int64" or dtype=str, and export it again`
  );
}

/** The rows of Pwned Passwords, where whole lines would be the keys. */
function hashCountDoubt({ table, flagPrefix = '' }: RecordOptions): Doubt {
  const column = `--${flagPrefix}column`;
  const lines = table ? `--lines without ${column}` : '--lines';
  const messageFor = ([{ line, text }]: SampledKeys): string => {
    const message = `line ${line} looks like HASH:count, as in Pwned Passwords; give ${column} 1 --${flagPrefix}delimiter : if the hash is the key, or ${lines} if the whole line is`;
    if (!RANGE_API_ROW.test(text)) return message;
    return `${message}. The range API leaves out the first five digits of each hash, so put them back, or leave them out of your queries too`;
  };
  return { form: HASH_AND_COUNT, stops: true, messageFor };
}
