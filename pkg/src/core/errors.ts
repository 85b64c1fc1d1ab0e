import { decode } from './text.js';

/** What went wrong, for a program to act on. */
export type ErrorCode =
  | 'INVALID_KEY'
  | 'INVALID_OPTION'
  | 'INVALID_URL'
  | 'CORRUPT_DATA'
  | 'UNSUPPORTED_VERSION'
  | 'WRONG_KIND'
  | 'INCOMPATIBLE'
  | 'FILTER_FULL'
  | 'TOO_LARGE'
  | 'DISPOSED'
  | 'FETCH_FAILED'
  | 'STORAGE_BLOCKED'
  | 'UNTRUSTED'
  | 'EXPIRED';

/** @inline */
interface Circumstances {
  /** The error that led to this one. */
  cause?: unknown;
  /** The HTTP status of a response that was refused. */
  status?: number | undefined;
}

/** The parts of a message from Rust, each as it is in the message. */
type Values = Record<'subject' | 'expected' | 'actual', string>;

/** Makes a message from the `name` of its option. `nameOf` names any other option. */
export type Wording = (name: string, nameOf: (option: string) => string) => string;

/** Every error that this package raises. The message gives the cause and the remedy. */
export class MaybesetError extends Error {
  /** Identifies it where `instanceof` cannot, as with two copies of the package. */
  override readonly name = 'MaybesetError';
  /** What went wrong, for a program to act on. */
  readonly code: ErrorCode;
  /** For `FETCH_FAILED`, the HTTP status, if the server answered with one that is not a success. */
  declare readonly status?: number;
  /** The name of the option that is wrong, or that would fix the error, if there is one. */
  declare readonly option?: string;
  /** @internal The message, with another name for `option`, such as a command's flag. */
  declare readonly reword?: Wording;
  /** @internal For a caller that words an error of Rust's in its own way. */
  declare readonly values?: Values;

  /** Makes one, for example to stand in for a failure in a test. */
  constructor(code: ErrorCode, message: string, options?: Circumstances) {
    super(message, options);
    this.code = code;
    if (options?.status) this.status = options.status;
  }
}

/** The name of a value's built-in type. Unlike `instanceof`, it holds across realms. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** An error about `option`. `reword` makes its message from the name by which the user knows it. */
export function optionError(
  code: ErrorCode,
  option: string,
  reword: Wording,
  circumstances?: Circumstances,
): MaybesetError {
  const error = new MaybesetError(code, reword(option, String), circumstances);
  return Object.defineProperty(Object.assign(error, { option }), 'reword', { value: reword });
}

/** Says that `what` has the wrong type or value. Only numbers are quoted: text may be private. */
export function mustBe(what: string, expected: string, value: unknown): string {
  const actual =
    /number|bigint/.test(typeof value) || value == null ? value : `of type ${typeName(value)}`;
  return `${what} must be ${expected}, not ${actual}`;
}

/** An error whose message `mustBe` makes. */
export function wrongValue(
  code: ErrorCode,
  what: string,
  expected: string,
  value: unknown,
): MaybesetError {
  return new MaybesetError(code, mustBe(what, expected, value));
}

/** Such as `1500 bytes`, `16 MiB` or `1.12 GiB (1200000000 bytes)`: short, and yet exact. */
export function sizeInWords(bytes: number): string {
  const [count, unit] = bytes < 2 ** 30 ? [bytes / 2 ** 20, 'MiB'] : [bytes / 2 ** 30, 'GiB'];
  if (count < 1) return `${bytes} bytes`;
  return count % 1 ? `${count.toFixed(2)} ${unit} (${bytes} bytes)` : `${count} ${unit}`;
}

/** Throws `TOO_LARGE` if `bytes` is over `limit`. */
export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit) {
    throw new MaybesetError('TOO_LARGE', `${what} is over the limit of ${sizeInWords(limit)}`);
  }
}

/** Calls `read`, and puts the name of `file` in front of the message of its `MaybesetError`. */
export function naming<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof MaybesetError)) throw error;
    throw new MaybesetError(error.code, `${file}: ${error.message}`);
  }
}

/** Makes a call into WebAssembly that can fail, and turns Rust's error into a `MaybesetError`. */
export function attempt<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    throw fromRust(thrown);
  }
}

/** The error to throw for what a call into WebAssembly has `thrown`. */
export function fromRust(thrown: unknown): unknown {
  // bindings/wasm/src/error.rs makes this array.
  if (!Array.isArray(thrown)) return thrown;
  const [code, template, subject, option] = thrown.slice(0, 4).map(decode) as RustTexts;
  const values: Values = { subject, expected: inWords(thrown[4]), actual: inWords(thrown[5]) };
  const reword = (option: string): string =>
    template.replace(/{(\w+)}/g, (_, part: keyof Values) => ({ ...values, option })[part]);
  const error = option
    ? optionError(code, optionInJavaScript(option), reword)
    : new MaybesetError(code, reword(''));
  return Object.defineProperty(error, 'values', { value: values });
}

type RustTexts = [code: ErrorCode, template: string, subject: string, option: string];
type RustValue = [integer: bigint, float: number, isSize: boolean, kind: Uint8Array];

function inWords([integer, float, isSize, kind]: RustValue): string {
  return isSize ? sizeInWords(Number(integer)) : decode(kind) || `${integer || float}`;
}

function optionInJavaScript(inRust: string): string {
  if (inRust === 'rate') return 'falsePositiveRate';
  return inRust.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}
