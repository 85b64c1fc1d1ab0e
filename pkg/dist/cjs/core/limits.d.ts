export declare const BATCH_KEYS = 256;
export declare const MAX_FILE_BYTES: number;
export declare const MAX_KEY_BYTES: number;
export declare const MAX_METADATA_BYTES = 65535;
export declare const MAX_SHARDS = 100000;
