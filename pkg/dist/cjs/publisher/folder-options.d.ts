export declare const FOLDER_OPTIONS: readonly string[];
/** The options that every publisher takes. */
export interface FolderOptions {
    /** The folder to serve: a path, or `s3://BUCKET/PREFIX`. */
    out: string;
    /** The path or the text of a private key from `maybeset keygen`, or up to four while keys change. */
    sign?: string | readonly string[] | undefined;
    /** With `true`, a folder that was signed may be published without `sign`. */
    unsigned?: boolean | undefined;
    /**
     * With `true`, the run starts afresh, and keeps none of the folder's settings. The first run to S3
     * needs it, and so does a run with no key that signed the folder.
     */
    first?: boolean | undefined;
    /**
     * How long until clients report this version as stale: milliseconds, or text such as `'12h'`. The
     * default is `'7d'`, except that a fail-closed folder keeps its last setting.
     */
    expires?: number | string | undefined;
    /** With `true`, clients throw `EXPIRED` once it has expired. It stays as it was if left out. */
    failClosed?: boolean | undefined;
    /**
     * The name by which clients tell it from other folders that the same key signs. It stays as it was if left
     * out, and for a new folder is the last segment of `out`.
     */
    folderName?: string | undefined;
    /** With `true`, the set, or a feed of a blocklist, may be under half its previous size. */
    allowShrink?: boolean | undefined;
}
export declare const isS3: (out: string) => boolean;
