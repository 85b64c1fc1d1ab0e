export declare const SHA256_BYTES = 32;
export declare function webCrypto(): SubtleCrypto;
export declare function utf8(text: string): Uint8Array<ArrayBuffer>;
export declare function toHex(bytes: Uint8Array): string;
/** The SHA-256 of `content`. */
export declare function digest(content: string | Uint8Array): Promise<Uint8Array>;
/** The same, in hexadecimal. */
export declare function sha256(content: string | Uint8Array): Promise<string>;
