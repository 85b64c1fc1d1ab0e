// Integers, decimals and floats, as Parquet stores them.

import type { SchemaElement } from 'hyparquet';
import { ValueMismatch } from './value-mismatch.js';

const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
/** Limits a decimal's precision and byte length, so that a damaged schema cannot exhaust memory. */
const MAX_DECIMAL_SIZE = 1000;

/** `value` in two's complement, low byte first. Bits that do not fit are dropped. */
export function littleEndian(value: bigint, bytes: number): Uint8Array {
  return Uint8Array.from({ length: bytes }, (_, i) => Number((value >> BigInt(8 * i)) & 0xffn));
}

export function encodeInteger(text: string, element: SchemaElement): Uint8Array {
  const { type, logical_type: logical, converted_type: converted } = element;
  const bits = type === 'INT32' ? 32 : 64;
  const isSigned = logical?.type === 'INTEGER' ? logical.isSigned : !converted?.startsWith('U');
  const wrap = isSigned ? BigInt.asIntN : BigInt.asUintN;
  if (!/^[+-]?\d+$/.test(text) || BigInt(text) !== wrap(bits, BigInt(text))) {
    throw new ValueMismatch(`${isSigned ? 'signed' : 'unsigned'} integers of up to ${bits} bits`);
  }
  return littleEndian(BigInt(text), bits / 8);
}

/** A decimal is stored as an integer: the value times ten to the column's scale. */
export function encodeDecimal(text: string, element: SchemaElement): Uint8Array[] {
  const { type, logical_type: logical, type_length: length = 0 } = element;
  const { precision = 0, scale = 0 } = logical?.type === 'DECIMAL' ? logical : element;
  if (!(precision > 0 && scale >= 0) || Math.max(precision, length) > MAX_DECIMAL_SIZE) {
    throw new Error(`cannot read decimals of precision ${precision} and scale ${scale}`);
  }
  const holds = `decimals of ${precision} digits, ${scale} of them after the point`;
  const [, sign, whole, fraction = '', exponent = 0] = NUMBER.exec(text) ?? [];
  if (whole === undefined) throw new ValueMismatch(holds);

  const significant = `${whole}${fraction}`.replace(/^0+/, '');
  const digits = significant.replace(/0+$/, '');
  const shift = scale + Number(exponent) - fraction.length;
  const zeros = digits ? shift + significant.length - digits.length : 0;
  // The value has more decimal places than the column. Writers round differently, so the stored
  // value is unknown.
  if (zeros < 0)
    throw new ValueMismatch(holds, 'has more after it; give the value as it is stored');
  if (digits.length + zeros > precision) throw new ValueMismatch(holds, 'is too large');
  const value = BigInt(`${sign}0${digits}`) * 10n ** BigInt(zeros);

  const widths = decimalWidths(element, precision).filter(
    (bytes) => value === BigInt.asIntN(8 * bytes, value),
  );
  if (widths.length === 0) throw new ValueMismatch(holds, 'is too large');
  const encodings = widths.map((bytes) => littleEndian(value, bytes));
  return type?.endsWith('BYTE_ARRAY') ? encodings.map((bytes) => bytes.reverse()) : encodings;
}

function decimalWidths({ type, type_length = 0 }: SchemaElement, precision: number): number[] {
  if (type === 'FIXED_LEN_BYTE_ARRAY') return [type_length];
  if (type !== 'BYTE_ARRAY') return [type === 'INT32' ? 4 : 8];
  // Parquet recommends the shortest encoding, but does not require it. A writer may pad to the size
  // of its own integer type, which is 16 bytes for each 38 digits. So every length is tried.
  return Array.from({ length: 16 * Math.ceil(precision / 38) }, (_, i) => i + 1);
}

/** By width. `bitsOf` encodes the nearest float. `slack` is the next wider type's relative rounding error. */
const FLOATS = {
  16: { bitsOf: halfBits, slack: 2 ** -23 },
  32: { bitsOf: (x: number) => new Uint32Array(Float32Array.of(x).buffer)[0], slack: 2 ** -52 },
  64: { bitsOf: (x: number) => new BigUint64Array(Float64Array.of(x).buffer)[0], slack: 0 },
};

/** The float nearest to `text`, and both zeros for a zero. */
export function encodeFloat(text: string, width: keyof typeof FLOATS): Uint8Array[] | 'NaN' {
  if (/^[+-]?nan$/i.test(text)) return 'NaN';
  const holds = `floats of ${width} bits`;
  const isInfinite = /^[+-]?inf(inity)?$/i.test(text);
  if (!isInfinite && !NUMBER.test(text)) throw new ValueMismatch(holds);

  const { slack } = FLOATS[width];
  const bitsOf = (x: number) => BigInt(FLOATS[width].bitsOf(x) ?? 0);
  const size = isInfinite ? Infinity : Math.abs(Number(text));
  // Halfway between two floats, the result depends on whether the writer rounded once or went
  // through a wider float. Both are tried.
  const [below, above] = [bitsOf(size * (1 - slack)), bitsOf(size * (1 + slack))];
  if (!isInfinite && below === bitsOf(Infinity)) throw new ValueMismatch(holds, 'is too large');

  const signBit = 1n << BigInt(width - 1);
  const sign = text.startsWith('-') ? signBit : 0n;
  return [...new Set([below, above])]
    .flatMap((bits) => (bits === 0n ? [0n, signBit] : [sign | bits]))
    .map((bits) => littleEndian(bits, width / 8));
}

/** Encodes a non-negative number as a 16-bit float. Node 20 has no `Float16Array`. */
function halfBits(size: number): number {
  const capped = Math.min(size, 2 ** 16);
  const exponent = Math.max(Math.floor(Math.log2(capped)), -14);
  return 1024 * (exponent + 14) + Math.round(capped / 2 ** (exponent - 10));
}
