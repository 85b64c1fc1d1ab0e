export declare const TextDecoder: {
    new (label?: string, options?: TextDecoderOptions): TextDecoder;
    prototype: TextDecoder;
};
export declare const TextEncoder: {
    new (): TextEncoder;
    prototype: TextEncoder;
};
/** The text of UTF-8 `bytes`. A byte-order mark is kept. */
export declare function decode(bytes?: Uint8Array): string;
