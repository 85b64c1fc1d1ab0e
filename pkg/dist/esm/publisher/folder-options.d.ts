export declare const FOLDER_OPTIONS: readonly string[];
/** The options that every publisher takes. */
export interface FolderOptions {
    /** The folder to serve: a path, or `s3://BUCKET/PREFIX`. */
    out: string;
    /** The path or the text of a private key from `maybeset keygen`, or up to four while keys change. */
    sign?: string | readonly string[] | undefined;
    /** With `true`, a folder that was signed may be published without `sign`. */
    unsigned?: boolean | undefined;
    /** With `true`, it takes nothing from the folder. The first run to S3 needs it, and so does a new key. */
    first?: boolean | undefined;
    /** When clients call it stale: in milliseconds, or such as `'12h'`. The default is `'7d'`, or if fail-closed as before. */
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
