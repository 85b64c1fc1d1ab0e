import { checkSize } from '../core/errors.js';
import { type Bytes, checkBatch, type Key, type Keys, lasting } from '../core/keys.js';
import { checkOptions, functionOption, invalidOption, wholeOption } from '../core/options.js';
import { SEEN_OPTIONS, type SeenSetOptions, type UserId, userText } from '../seen/options.js';
import { SeenSet } from '../seen/seen-set.js';
import { checkRequest, Refusal, readBody, responseOf } from './http.js';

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

const OPTIONS: readonly string[] = [
  ...['store', 'user', 'maxBytes', 'onError'],
  ...SEEN_OPTIONS.filter((name) => name !== 'owner' && name !== 'device'),
];

/**
 * Keeps a `SeenSet` for each user, and answers the syncs of their devices.
 *
 * @example
 * const histories = new SeenServer({ store: fileStore('histories'), user: signedInId });
 * app.post('/history', (context) => histories.fetch(context.req.raw));
 * const fresh = await histories.unseen(id, candidates, (each) => each.url);
 */
export class SeenServer {
  private readonly store: SeenStore;
  private readonly user: SeenServerOptions['user'];
  private readonly maxBytes: number;
  private readonly onError: (error: unknown) => void;
  private readonly settings: SeenSetOptions;

  /** Checks the options. It reads nothing until it is used. */
  constructor(options: SeenServerOptions) {
    checkOptions(options, OPTIONS);
    const { store, user, maxBytes = 2 ** 20, onError, ...settings } = options;
    if (typeof store?.get !== 'function' || typeof store.update !== 'function') {
      throw invalidOption(
        'store',
        'an object with get and update, such as fileStore(folder)',
        store,
      );
    }
    if (typeof user !== 'function') throw invalidOption('user', 'a function', user);
    if (settings.seed === 'random')
      throw invalidOption('seed', 'the one that clients have', 'random');
    this.store = store;
    this.user = user;
    this.maxBytes = wholeOption('maxBytes', maxBytes);
    this.onError = functionOption('onError', onError) ?? ((error) => console.error(error));
    // Transactions make its requests take turns, so they can all add as one device.
    this.settings = { ...settings, device: 'server' };
    new SeenSet(this.settings).free();
  }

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
  readonly fetch = async (request: Request): Promise<Response> => {
    try {
      const id = await this.user(request);
      if (!id && id !== 0 && id !== 0n) throw new Refusal(401, 'nobody is signed in');
      checkRequest(request);
      const message = await readBody(request, this.maxBytes);
      return responseOf(200, await this.change(id, (seen) => seen.respond(message), Refusal.blame));
    } catch (error) {
      if (error instanceof Refusal) return responseOf(error.status, error.message);
      this.onError(error);
      return responseOf(500, 'the server could not answer the sync');
    }
  };

  /** Those of `items` that the user has not seen, in order. Each item is its own key. */
  unseen<Item extends Key>(id: UserId, items: Iterable<Item> & object): Promise<Item[]>;
  /** Those of `items` whose keys the user has not seen, in order. */
  unseen<Item>(
    id: UserId,
    items: Iterable<Item> & object,
    keyOf: (item: Item) => Key,
  ): Promise<Item[]>;
  async unseen(id: UserId, items: Keys, keyOf?: (item: Key) => Key): Promise<Key[]> {
    const owner = userText('id', id);
    const stored = await this.store.get(owner);
    return this.using(owner, stored, (seen) => seen.unseen(items, keyOf as (item: Key) => Key));
  }

  /** Adds reads, as for a client that has no set of its own. After an error, none is added. */
  async add(id: UserId, keys: Keys): Promise<void> {
    checkBatch(keys);
    // The store may need them twice.
    const list = Array.from(keys, lasting);
    await this.change(id, (seen) => seen.addMany(list));
  }

  /** Erases the user's history, and that of each device when it next syncs. */
  async erase(id: UserId): Promise<void> {
    await this.change(id, (seen) => seen.erase());
  }

  /** Drops the expired reads of a user, as a scheduled job should for those who no longer sync. */
  async prune(id: UserId): Promise<void> {
    if (await this.store.get(userText('id', id))) await this.change(id, () => {});
  }

  /** Prunes, edits and stores a history. `blame` may throw another error for one that `edit` caused. */
  private async change<Result>(
    id: UserId,
    edit: (seen: SeenSet) => Result,
    blame?: (error: unknown) => void,
  ): Promise<Result> {
    const owner = userText('id', id);
    let result!: Result;
    await this.store.update(owner, (stored) =>
      this.using(owner, stored, (seen) => {
        seen.prune();
        // A history that is already too large can still be read, and can shrink.
        const limit = Math.max(this.maxBytes, seen.info().byteLength);
        try {
          result = edit(seen);
          const file = seen.toBytes();
          checkSize('the history', file.length, limit);
          return isSame(stored, file) ? stored : file;
        } catch (error) {
          blame?.(error);
          throw error;
        }
      }),
    );
    return result;
  }

  private using<Result>(owner: string, stored: Stored, use: (seen: SeenSet) => Result): Result {
    const { settings } = this;
    const seen = stored ? SeenSet.fromBytes(stored, { now: settings.now }) : new SeenSet(settings);
    try {
      return use(seen.configure({ ...settings, owner }, false));
    } finally {
      seen.free();
    }
  }
}

function isSame(stored: Stored, file: Uint8Array): stored is Uint8Array<ArrayBuffer> {
  return (
    stored instanceof Uint8Array &&
    stored.length === file.length &&
    // A file ends in its checksum, so a difference shows at once from that end.
    file.findLastIndex((byte, index) => byte !== stored[index]) < 0
  );
}
