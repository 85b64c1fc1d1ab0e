export declare const ECDSA: {
    readonly name: 'ECDSA';
    readonly namedCurve: 'P-256';
    readonly hash: 'SHA-256';
};
/** Reads the option `publicKey`. An empty one is refused, as it would turn the check off. */
export declare function importPublicKeys(given: string | readonly string[] | undefined): Promise<CryptoKey[]>;
/** Whether any of `signatures`, as a manifest has them, is of `text` by any of `keys`. */
export declare function isSigned(text: string, signatures: string[], keys: CryptoKey[]): Promise<boolean>;
