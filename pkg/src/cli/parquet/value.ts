// The bytes that a Parquet filter hashes for a value: its PLAIN encoding, without a string's length.
// Where a value can be stored in several ways, a row group is ruled out only if it has none of them.

import type { KeyValue, SchemaElement } from 'hyparquet';
import type { Column } from './column.js';
import { encodeDecimal, encodeFloat, encodeInteger } from './numbers.js';
import { encodeDate, encodeTimestamp } from './times.js';
import { ValueMismatch } from './value-mismatch.js';

const UUID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i;
const BINARY = /^(BYTE_ARRAY( (STRING|UTF8|ENUM|JSON))?|FIXED_LEN_BYTE_ARRAY)$/;

/** Each way to store a value, or `'NaN'`, which has too many to try. */
type Encodings = Uint8Array[] | 'NaN';

/** `metadata` is the key-value metadata in the file's footer. */
export function encodeValue(
  { name, element }: Column,
  value: string | Uint8Array,
  metadata: KeyValue[],
): Encodings {
  const { type, logical_type: logical, converted_type: converted } = element;
  const meaning = logical ? (logical.type ?? 'unknown') : converted;
  const fullType = meaning ? `${type} ${meaning}` : `${type}`;
  const refuse = (reason: string): never => {
    throw new Error(`column "${name}" is of type ${meaning ?? type}${reason}`);
  };

  try {
    if (BINARY.test(fullType)) {
      if (!meaning && typeof value === 'string') checkNotEscaped(value);
      return [encodeBinary(value, element)];
    }
    if (typeof value !== 'string') return refuse(', not binary; drop --hex');
    return (
      encodeText(value, fullType, element, metadata) ??
      refuse('; choose one of strings, bytes, numbers, dates, timestamps or UUIDs')
    );
  } catch (error) {
    if (!(error instanceof ValueMismatch)) throw error;
    const typed = typeof value === 'string' ? value : Buffer.from(value).toString('hex');
    throw new Error(`column "${name}" holds ${error.holds}, and "${typed}" ${error.message}`);
  }
}

/** Undefined for a type that is not known here: its bytes would be a guess. */
function encodeText(
  text: string,
  fullType: string,
  element: SchemaElement,
  metadata: KeyValue[],
): Encodings | undefined {
  if (/^INT(32|64)( INTEGER| U?INT_\d+)?$/.test(fullType)) return [encodeInteger(text, element)];
  switch (fullType) {
    case 'FIXED_LEN_BYTE_ARRAY UUID':
      if (!UUID.test(text)) throw new ValueMismatch('UUIDs');
      return [Buffer.from(text.replaceAll('-', ''), 'hex')];
    case 'INT32 DECIMAL':
    case 'INT64 DECIMAL':
    case 'BYTE_ARRAY DECIMAL':
    case 'FIXED_LEN_BYTE_ARRAY DECIMAL':
      return encodeDecimal(text, element);
    case 'FIXED_LEN_BYTE_ARRAY FLOAT16':
      return encodeFloat(text, 16);
    case 'FLOAT':
      return encodeFloat(text, 32);
    case 'DOUBLE':
      return encodeFloat(text, 64);
    case 'INT32 DATE':
      return [encodeDate(text, metadata)];
    case 'INT64 TIMESTAMP':
    case 'INT64 TIMESTAMP_MILLIS':
    case 'INT64 TIMESTAMP_MICROS':
    case 'INT96':
      return encodeTimestamp(text, element, metadata);
    default:
      return undefined;
  }
}

/** Databases print bytes as `\xFF\x01`. Taken as text, that would rule out the row group that has them. */
function checkNotEscaped(value: string): void {
  if (!/\\x[\da-f]{2}/i.test(value)) return;
  throw new Error(
    `"${value}" may be escaped bytes, or text; give bytes with --hex, such as --hex ff01 for \\xFF\\x01. For the text as it is, give --hex ${Buffer.from(value).toString('hex')}`,
  );
}

function encodeBinary(value: string | Uint8Array, element: SchemaElement): Uint8Array {
  // Node replaces invalid UTF-8 in an argument with U+FFFD, so the original bytes are unknown.
  if (typeof value === 'string' && value.includes('\ufffd')) {
    throw new Error('the value is not UTF-8 text, or holds U+FFFD; give its bytes with --hex');
  }
  const bytes = Buffer.from(value);
  if (element.type === 'BYTE_ARRAY' || bytes.length === element.type_length) return bytes;
  const remedy = typeof value === 'string' ? ' as text; for hexadecimal, give --hex' : '';
  throw new ValueMismatch(`values of ${element.type_length} bytes`, `has ${bytes.length}${remedy}`);
}
