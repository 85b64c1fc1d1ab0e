// Dates and timestamps, as Parquet stores them. Nothing here depends on the machine's time zone.

import type { KeyValue, SchemaElement } from 'hyparquet';
import { littleEndian } from './numbers.js';
import { ValueMismatch } from './value-mismatch.js';

const DATE = /^([+-]?\d{4,6})-(\d\d)-(\d\d)$/;
const TIMESTAMP =
  /^(\S+?)[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)? ?([Z+-].*|UTC)?$/i;
const OFFSET = /^(?:Z|UTC|([+-])([01]\d|2[0-3])(?::?([0-5]\d)(?::([0-5]\d))?)?)$/i;

const DAY_SECONDS = 86_400;
/** How many digits of a second each unit keeps. */
const DIGITS = { MILLIS: 3, MICROS: 6, NANOS: 9 };
const JULIAN_DAY_OF_1970 = 2_440_588n;

/** Days since 1970. */
export function encodeDate(text: string, metadata: KeyValue[]): Uint8Array {
  const holds = 'dates such as 2024-02-29';
  const days = daysOf(text, holds);
  checkCalendar(days, '1582-10-15', metadata, holds);
  return littleEndian(BigInt(days), 4);
}

/** Encodes a timestamp as the column's time units since 1970, in UTC or in local time with no zone. */
export function encodeTimestamp(
  text: string,
  element: SchemaElement,
  metadata: KeyValue[],
): Uint8Array[] {
  const { unit, isAdjustedToUTC } = timestampType(element);
  const example = `2024-02-29T13:45:00.${'123456789'.slice(0, DIGITS[unit])}`;
  const holds = isAdjustedToUTC ? `instants such as ${example}Z` : `local times such as ${example}`;
  const [, date, hour, minute, second, fraction = '', zone] = TIMESTAMP.exec(text) ?? [];
  if (date === undefined) {
    const problem = 'is a whole day, which no filter can answer for; add a time';
    throw new ValueMismatch(holds, DATE.test(text) ? problem : undefined);
  }
  const [isOffset, sign, ...offset] = OFFSET.exec(zone ?? 'Z') ?? [];
  if (!isOffset) throw new ValueMismatch(holds);
  if (isAdjustedToUTC && !zone) {
    throw new ValueMismatch(holds, 'has no time zone; add Z for UTC, or an offset such as +02:00');
  }
  if (!isAdjustedToUTC && zone) {
    throw new ValueMismatch(
      holds,
      'has a time zone, which the column lacks; give the time as it is stored',
    );
  }
  if (/[1-9]/.test(fraction.slice(DIGITS[unit]))) {
    throw new ValueMismatch(holds, 'is more precise; give the time as it is stored');
  }

  const ahead = (sign === '-' ? -1 : 1) * secondsOf(offset);
  const seconds = DAY_SECONDS * daysOf(date, holds) + secondsOf([hour, minute, second]) - ahead;
  checkCalendar(seconds / DAY_SECONDS, '1900-01-01', metadata, holds);
  const part = fraction.padEnd(DIGITS[unit], '0').slice(0, DIGITS[unit]);
  const ticks = BigInt(seconds) * 10n ** BigInt(DIGITS[unit]) + BigInt(part);
  if (element.type === 'INT96') return encodeInt96(ticks);
  if (ticks !== BigInt.asIntN(64, ticks)) throw new ValueMismatch(holds, 'is out of their range');
  return [littleEndian(ticks, 8)];
}

/** The legacy types, INT96 and those with only a `converted_type`, are in UTC. */
function timestampType({ logical_type: logical, converted_type: converted }: SchemaElement) {
  if (logical?.type === 'TIMESTAMP') return logical;
  const unit = (converted?.replace('TIMESTAMP_', '') ?? 'NANOS') as keyof typeof DIGITS;
  return { unit, isAdjustedToUTC: true };
}

/** The nanoseconds into a day, then that day's Julian number. */
function encodeInt96(nanoseconds: bigint): Uint8Array[] {
  const day = BigInt(DAY_SECONDS) * 10n ** 9n;
  const towardsZero = nanoseconds / day;
  // Before 1970 there are two encodings: Spark counts forward from the day's start, Arrow back from
  // its end.
  const choices = nanoseconds % day < 0n ? [towardsZero - 1n, towardsZero] : [towardsZero];
  return choices.map((days) =>
    Buffer.concat([
      littleEndian(nanoseconds - days * day, 8),
      littleEndian(days + JULIAN_DAY_OF_1970, 4),
    ]),
  );
}

function secondsOf([hours, minutes, seconds]: (string | undefined)[]): number {
  return 3600 * Number(hours ?? 0) + 60 * Number(minutes ?? 0) + Number(seconds ?? 0);
}

function daysOf(text: string, holds: string): number {
  const [, year, month, day] = DATE.exec(text)?.map(Number) ?? [];
  if (year === undefined || month === undefined) throw new ValueMismatch(holds);
  // `Date.UTC` would take the year 99 for 1999. Both carry February 30 over into March.
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  if (date.getUTCMonth() !== month - 1)
    throw new ValueMismatch(holds, 'names no day of the calendar');
  return date.getTime() / (1000 * DAY_SECONDS);
}

/**
 * Spark and Hive can write with Java's legacy calendar, and record that in the metadata. That
 * calendar numbers days differently before 1582, and has different time zone offsets before 1900.
 */
function checkCalendar(
  days: number,
  agreesFrom: string,
  metadata: KeyValue[],
  holds: string,
): void {
  const mark = metadata.find(
    ({ key, value }) =>
      /^org\.apache\.spark\.legacy(DateTime|INT96)$/.test(key) ||
      (key === 'writer.date.proleptic' && value === 'false'),
  );
  if (mark && days < daysOf(agreesFrom, holds)) {
    const cause = `the file's calendar (${mark.key}) differs before ${agreesFrom}`;
    throw new ValueMismatch(holds, `is ambiguous: ${cause}; read every row group`);
  }
}
