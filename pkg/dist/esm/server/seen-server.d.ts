import { type Bytes, type Key, type Keys } from '../core/keys.js';
import { type SeenSetOptions, type UserId } from '../seen/options.js';
/** Keeps the bytes of one history for each user. */
export interface SeenStore {
    /** The stored bytes, or nothing for a new user. */
    get(id: string): Stored | Promise<Stored>;
    /**
     * Stores what `change` makes of the stored bytes, in one transaction, and resolves once that is
     * durable. If `change` throws, it stores nothing and rejects. It may call `change` again with newer
     * bytes, and need not write if that returns the very bytes that it was given.
     */
    update(id: string, change: (stored: Stored) => Uint8Array<ArrayBuffer>): unknown;
}
/** @inline */
type Stored = Bytes | undefined | null;
/** @inline */
type SignedIn = UserId | undefined | null | false;
/**
 * The options of a {@link SeenServer}. Those of a `SeenSet` apply to each new history. `ttl`,
 * `capacity` and `falsePositiveRate` also apply to stored ones.
 */
export interface SeenServerOptions extends Omit<SeenSetOptions, 'owner' | 'device'> {
    /**
     * Where histories are kept, such as `fileStore(folder)` from `maybeset/node`. That store names
     * each user's file by the SHA-256 of the id.
     */
    store: SeenStore;
    /** The id of the user who is signed in, or nothing for a 401. */
    user: (request: Request) => SignedIn | Promise<SignedIn>;
    /** The limit on a message, and on a history. The default is 1 MiB: about 200,000 reads. */
    maxBytes?: number | undefined;
    /** Gets the error behind each answer of 500. The default is `console.error`. */
    onError?: ((error: unknown) => void) | undefined;
}
/**
 * Keeps a `SeenSet` for each user, and answers the syncs of their devices.
 *
 * @example
 * const histories = new SeenServer({ store: fileStore('histories'), user: signedInId });
 * app.post('/history', (context) => histories.fetch(context.req.raw));
 * const fresh = await histories.unseen(id, candidates, (each) => each.url);
 */
export declare class SeenServer {
    private readonly store;
    private readonly user;
    private readonly maxBytes;
    private readonly onError;
    private readonly settings;
    /** Checks the options. It reads nothing until it is used. */
    constructor(options: SeenServerOptions);
    /**
     * Answers one message of a sync, once its changes are stored. It sets the history's `owner` to
     * the user's id. It works detached from the server object, and never rejects.
     *
     * | Status | Cause |
     * |---|---|
     * | 400 | The body is not a sync request of this release |
     * | 401 | Nobody is signed in |
     * | 405, 415 | The request is not a POST of `application/octet-stream`. A page of another site cannot send that without CORS permission |
     * | 409 | The client's set has another owner or seed. The client reports `INCOMPATIBLE` |
     * | 413 | The message is over a limit, or would take the history over one |
     * | 500 | `user` or the store failed, or the stored bytes are damaged. They stay as they are |
     */
    readonly fetch: (request: Request) => Promise<Response>;
    /** Those of `items` that the user has not seen, in order. Each item is its own key. */
    unseen<Item extends Key>(id: UserId, items: Iterable<Item> & object): Promise<Item[]>;
    /** Those of `items` whose keys the user has not seen, in order. */
    unseen<Item>(id: UserId, items: Iterable<Item> & object, keyOf: (item: Item) => Key): Promise<Item[]>;
    /** Adds reads, as for a client that has no set of its own. After an error, none is added. */
    add(id: UserId, keys: Keys): Promise<void>;
    /** Erases the user's history, and that of each device when it next syncs. */
    erase(id: UserId): Promise<void>;
    /** Drops the expired reads of a user, as a scheduled job should for those who no longer sync. */
    prune(id: UserId): Promise<void>;
    /** Prunes, edits and stores a history. `blame` may throw another error for one that `edit` caused. */
    private change;
    private using;
}
export {};
