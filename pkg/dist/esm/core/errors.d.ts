/** What went wrong, for a program to act on. */
export type ErrorCode = 'INVALID_KEY' | 'INVALID_OPTION' | 'INVALID_URL' | 'CORRUPT_DATA' | 'UNSUPPORTED_VERSION' | 'WRONG_KIND' | 'INCOMPATIBLE' | 'FILTER_FULL' | 'TOO_LARGE' | 'DISPOSED' | 'FETCH_FAILED' | 'STORAGE_BLOCKED' | 'UNTRUSTED' | 'EXPIRED';
/** @inline */
interface Circumstances {
    /** The error that led to this one. */
    cause?: unknown;
    /** The HTTP status of a response that was refused. */
    status?: number | undefined;
}
/** Makes a message from the `name` of its option. `nameOf` names any other option. */
export type Wording = (name: string, nameOf: (option: string) => string) => string;
/** Every error that this package raises. The message gives the cause and the remedy. */
export declare class MaybesetError extends Error {
    /** Identifies it where `instanceof` cannot, as with two copies of the package. */
    readonly name = "MaybesetError";
    /** What went wrong, for a program to act on. */
    readonly code: ErrorCode;
    /** For `FETCH_FAILED`, the HTTP status, if the server answered with one that is not a success. */
    readonly status?: number;
    /** The name of the option that is wrong, or that would fix the error, if there is one. */
    readonly option?: string;
    /** Makes one, for example to stand in for a failure in a test. */
    constructor(code: ErrorCode, message: string, options?: Circumstances);
}
/** The name of a value's built-in type. Unlike `instanceof`, it holds across realms. */
export declare function typeName(value: unknown): string;
/** An error about `option`. `reword` makes its message from the name by which the user knows it. */
export declare function optionError(code: ErrorCode, option: string, reword: Wording, circumstances?: Circumstances): MaybesetError;
/** Says that `what` has the wrong type or value. Only numbers are quoted: text may be private. */
export declare function mustBe(what: string, expected: string, value: unknown): string;
/** An error whose message `mustBe` makes. */
export declare function wrongValue(code: ErrorCode, what: string, expected: string, value: unknown): MaybesetError;
/** Such as `1500 bytes`, `16 MiB` or `1.12 GiB (1200000000 bytes)`: short, and yet exact. */
export declare function sizeInWords(bytes: number): string;
/** Throws `TOO_LARGE` if `bytes` is over `limit`. */
export declare function checkSize(what: string, bytes: number, limit: number): void;
/** Calls `read`, and puts the name of `file` in front of the message of its `MaybesetError`. */
export declare function naming<Result>(file: string, read: () => Result): Result;
/** Makes a call into WebAssembly that can fail, and turns Rust's error into a `MaybesetError`. */
export declare function attempt<Result>(call: () => Result): Result;
/** The error to throw for what a call into WebAssembly has `thrown`. */
export declare function fromRust(thrown: unknown): unknown;
export {};
