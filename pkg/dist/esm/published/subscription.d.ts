import { MaybesetError } from '../core/errors.js';
import { type Folder } from './folder.js';
import { type Manifest, readManifest } from './manifest.js';
import { type ScheduleOptions } from './schedule.js';
import type { Source } from './source.js';
/** The files of one version, as they were downloaded. */
export interface Files {
    manifest: Uint8Array;
    base?: Uint8Array | undefined;
    patch?: Uint8Array | undefined;
}
export interface Content {
    free(): void;
}
/** What is particular to one client. */
export interface Loader<C extends Content> {
    /** The name of its class. */
    client: string;
    /** `files` are those that `manifest` vouches for. */
    load(manifest: Manifest, files: Files, folder: Folder): C;
    fetchManifest?: typeof fetchManifest;
    readManifest?: typeof readManifest;
}
interface Version {
    manifest: Manifest;
    files: Files;
}
interface Edition<C> extends Version {
    content: C;
}
export declare function fetchManifest(source: Source): Promise<Uint8Array>;
export declare class Subscription<C extends Content> {
    #private;
    readonly folder: Folder;
    constructor(folder: Folder, loader: Loader<C>, options: ScheduleOptions);
    /** Starts from the cache if it can, and then no failure to refresh is fatal. */
    start(refreshes: boolean): Promise<this>;
    /** The version held, even if it may not answer. */
    get edition(): Edition<C>;
    /** What a query asks. It starts a refresh if one is due. */
    get content(): C;
    get lastError(): MaybesetError | undefined;
    /** What an asynchronous query must wait for before it asks `content`, if anything. */
    renewal(): Promise<unknown> | undefined;
    /** One that is `inBackground` does not start if the process is about to exit. */
    refresh(inBackground?: boolean): Promise<boolean>;
    /** Runs a query. If it fails, its files may have been replaced, so it gets a try at a later version. */
    retrying<Result>(work: (content: C) => Promise<Result>): Promise<Result>;
    free(): void;
    checkNotFreed(): void;
    /** Whether the version held must no longer answer. */
    hasExpired(now?: number): boolean | undefined;
}
export {};
