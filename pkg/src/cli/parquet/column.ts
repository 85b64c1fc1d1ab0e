// Finding a Parquet column, and the bytes that its filter hashes for a value: the PLAIN encoding,
// without a string's length.

import type { SchemaElement, SchemaTree } from 'hyparquet';

export interface Column {
  /** Its path in the schema, joined by dots. */
  name: string;
  element: SchemaElement;
}

const UUID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i;

/** The columns that hold values, in the order of a row group's chunks. */
export function leavesOf({ children, element, path }: SchemaTree): Column[] {
  if (children.length > 0 || !element.type) return children.flatMap(leavesOf);
  return [{ name: path.join('.'), element }];
}

/** Letter case matters only where it tells two columns apart. */
export function findColumn(columns: Column[], wanted: string): Column {
  const exact = columns.filter(({ name }) => name === wanted);
  const alike = columns.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const [found, another] = exact.length > 0 ? exact : alike;
  if (found && !another) return found;
  const names = columns.map(({ name }) => JSON.stringify(name)).join(', ');
  throw new Error(`${found ? 'more than one' : 'no'} column "${wanted}"; the columns are ${names}`);
}

/** Refuses other types: a date or a decimal is stored as another number than the one typed. */
export function encodeValue({ name, element }: Column, text: string | Uint8Array): Uint8Array {
  const { type, logical_type: logical, converted_type: converted } = element;
  const meaning = logical ? (logical.type ?? 'unknown') : (converted ?? type ?? 'unknown');
  const refuse = (expected: string): never => {
    throw new Error(`column "${name}" holds ${expected}, and "${text}" is not one`);
  };

  if (type === 'BYTE_ARRAY' && /^(STRING|UTF8|ENUM|JSON|BYTE_ARRAY)$/.test(meaning)) {
    // Node puts this character in place of an argument's bytes that are not UTF-8.
    if (typeof text !== 'string' || !text.includes('\ufffd')) return Buffer.from(text);
    throw new Error('the value is not UTF-8 text, or holds U+FFFD; give its bytes with --hex');
  }
  if (typeof text !== 'string') {
    throw new Error(`column "${name}" is of type ${meaning}, not binary; drop --hex`);
  }
  if (meaning === 'UUID') {
    return UUID.test(text) ? Buffer.from(text.replaceAll('-', ''), 'hex') : refuse('UUIDs');
  }
  if ((type === 'INT32' || type === 'INT64') && /^(INTEGER|U?INT_?\d+)$/.test(meaning)) {
    const bits = type === 'INT32' ? 32 : 64;
    const isSigned = logical?.type === 'INTEGER' ? logical.isSigned : !meaning.startsWith('U');
    const expected = `${isSigned ? 'signed' : 'unsigned'} integers of up to ${bits} bits`;
    return encodeInteger(text, bits, isSigned) ?? refuse(expected);
  }
  throw new Error(
    `column "${name}" is of type ${meaning}; choose one of strings, integers or UUIDs`,
  );
}

function encodeInteger(text: string, bits: number, isSigned: boolean): Uint8Array | undefined {
  if (!/^[+-]?\d+$/.test(text)) return undefined;
  const value = BigInt(text);
  if (value !== (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, value)) return undefined;
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt.asUintN(64, value));
  return bytes.subarray(0, bits / 8);
}
