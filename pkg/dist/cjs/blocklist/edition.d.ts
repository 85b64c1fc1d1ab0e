import { type Manifest } from './manifest.js';
import { UrlReader } from './url-reader.js';
/**
 * `'safe'`: not listed. `'listed'`: confirmed. `'unconfirmed'`: flagged, and very likely listed, but
 * the confirmation could not be had.
 */
export type Verdict = 'safe' | 'listed' | 'unconfirmed';
/** Reads a file of a published folder. */
export type Source = (file: string) => Promise<Uint8Array>;
/** The files of one version, as they were downloaded. */
export interface EditionFiles {
    manifest: Uint8Array;
    base: Uint8Array;
    patch: Uint8Array | undefined;
}
/** One version of a published list, checked and loaded. */
export declare class Edition {
    readonly manifest: Manifest;
    readonly files: EditionFiles;
    readonly list: UrlReader;
    private constructor();
    /** Loads `files`, unless they are not the ones that their manifest names. */
    static load(files: EditionFiles): Promise<Edition>;
    private static checked;
    /** Loads the version that `manifest` describes, reading only the files that `held` lacks. */
    static read(manifest: Uint8Array, source: Source, held?: Edition): Promise<Edition>;
    /** A hit is `'safe'` only once intact buckets of this version have cleared all its candidates. */
    verify(url: string | URL, source: Source): Promise<Verdict>;
    /** Its hashes; undefined if it is missing, damaged or of another version. */
    private readBucket;
}
