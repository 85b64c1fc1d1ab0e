import { type StructureOptions } from '../core/options.js';
import type { SyncTarget } from './sync.js';
/** How a `SeenSet` tells the time. */
export interface ClockOptions {
    /**
     * Gives the time in milliseconds. The default is `Date.now`. It is not saved, so `load` and the
     * command line use the system's clock. If it returns no finite number, or one over 8.64e15, the
     * call that read it is `INVALID_OPTION` and changes nothing.
     */
    now?: (() => number) | undefined;
}
/** Names a person: text of up to 255 bytes, or a whole number, which stands for its digits. */
export type UserId = string | number | bigint;
/** The options that one copy of a `SeenSet` can be given when it is loaded. */
export interface CopyOptions extends ClockOptions {
    /**
     * The name with which this copy labels its adds. It is not saved. By default, a copy gets a new
     * random identity whenever it is created, cloned or loaded. An identity takes about 10 bytes for
     * as long as its keys are kept, and a key is stored once for each identity that added it.
     *
     * Give a name to a set that is loaded, added to and saved for each request. A server that only
     * calls `respond` and `unseen` adds nothing, and needs none. For repeatable bytes, give a name
     * and a fixed `now`. `maybeset build --kind seen` derives a name from its keys.
     *
     * Copies that share a name must run one after another, each starting from what the last one
     * saved. If they do not, as after a backup is restored, and both add a key, a delete by one may
     * undo both adds. No other key is affected.
     */
    device?: string | undefined;
    /** Whose history it is, which is saved. Sets with different owners refuse to merge or sync. */
    owner?: UserId | undefined;
}
/** The options of a `SeenSet` that can be changed later. */
export interface RetentionOptions {
    /** The rate at `capacity`; with fewer keys it is lower in proportion. The default is 0.001. */
    falsePositiveRate?: number | undefined;
    /** How many keys it must hold at its rate; nothing is set aside for them. The default is 1,000,000. */
    capacity?: number | undefined;
    /**
     * For how many whole milliseconds a key is remembered after its last add. The default is
     * `Infinity`. A key expires within a minute after that, or within a tenth of the `ttl` if that is
     * less. There is no timer: each call reads the clock. Expiry is not a delete, so it never spreads
     * to another copy.
     */
    ttl?: number | undefined;
}
/** How a `SeenSet` is made. Sets merge and sync if they have the same seed. */
export interface SeenSetOptions extends StructureOptions, CopyOptions, RetentionOptions {
}
/** The options of `SeenSet.open`. */
export interface StoredSeenSetOptions extends SeenSetOptions {
    /**
     * A URL or a function, as for `sync()`. The set then syncs by itself: on opening, 300 ms after a
     * change, and when the page comes online or becomes visible. Tabs sync one at a time, and each
     * sends the changes of all.
     *
     * - A failure goes to `onError`. The first retry comes within a second, and the wait then
     *   doubles, up to five minutes. A message that gets no reply in a minute has failed.
     * - A page that is leaving sends its last 32 changes at once, so a click on a link reaches the
     *   server. Any others go with the next sync.
     * - To add headers, give a function that takes the message and resolves to the reply. Give its
     *   `fetch` the option `keepalive` for messages of up to 16 KB, so that they outlast the page.
     */
    sync?: SyncTarget | undefined;
    /** Called after the set has taken in changes from another tab. */
    onChange?: (() => void) | undefined;
    /** Gets the errors of reads, writes and syncs that nobody awaits. The default is `reportError`. */
    onError?: ((error: unknown) => void) | undefined;
    /** Called when saving works again after a read or write failed, awaited or not. */
    onRecover?: (() => void) | undefined;
}
/** The options of a `SeenSet`'s `add` and `addMany`. */
export interface AddOptions {
    /** When the key was read, as a `Date` or in milliseconds. The default is now. */
    at?: number | Date | undefined;
}
export declare const COPY_OPTIONS: readonly string[];
export declare const RETENTION_OPTIONS: readonly string[];
export declare const SEEN_OPTIONS: readonly string[];
/** The arguments of the generated `setOptions`, where undefined leaves an option as it is. */
export declare function retentionArguments({ ttl, capacity, falsePositiveRate: rate, }: RetentionOptions): [number | undefined, number | undefined, number | undefined];
export declare function deviceOption({ device }: CopyOptions): string | undefined;
/** The text of `id`. `name` is what the caller knows it as. */
export declare function userText(name: string, id: unknown): string;
/** The time in the arguments that follow the keys of `add` or `addMany`. */
export declare function timeOption(rest: unknown[]): number | undefined;
