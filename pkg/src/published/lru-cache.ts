/** Must be done with the value when it returns, since the cache may then dispose of it. */
export type Visitor<Value> = (value: Value) => void;

interface Options<Value> {
  /** The most that the values' sizes may add up to. */
  limit: number;
  load(key: number): Promise<Value>;
  /** By default, each value counts as 1. */
  sizeOf?(value: Value): number;
  dispose?(value: Value): void;
}

/** Keeps the most recently used values, and loads each once for all who wait. Failures are not cached. */
export class LruCache<Value extends object> {
  readonly #options: Required<Options<Value>>;
  /** The least recently used comes first. */
  readonly #values = new Map<number, Value>();
  readonly #loading = new Map<number, { visitors: Visitor<Value>[]; done: Promise<Value> }>();
  #size = 0;

  constructor(options: Options<Value>) {
    this.#options = { sizeOf: () => 1, dispose() {}, ...options };
  }

  /** Calls `visitor` if `key` is cached, and returns its value. */
  visitCached(key: number, visitor?: Visitor<Value>): Value | undefined {
    const value = this.#values.get(key);
    if (!value) return undefined;
    this.#values.delete(key);
    this.#values.set(key, value);
    visitor?.(value);
    return value;
  }

  /** Loads `key` unless it is cached. If values are disposed of, use them only in `visitor`. */
  async get(key: number, visitor?: Visitor<Value>): Promise<Value> {
    const cached = this.visitCached(key, visitor);
    if (cached) return cached;
    const visitors = this.#loading.get(key)?.visitors ?? [];
    const done = this.#loading.get(key)?.done ?? this.#load(key, visitors);
    this.#loading.set(key, { visitors, done });
    if (visitor) visitors.push(visitor);
    return done;
  }

  /** Disposes of all values, and keeps none of those that are still loading. */
  close(): void {
    this.#options.limit = 0;
    this.#evict();
  }

  async #load(key: number, visitors: Visitor<Value>[]): Promise<Value> {
    let value: Value;
    try {
      value = await this.#options.load(key);
    } finally {
      // Nothing is awaited from here on, so no visitor can join too late to be called.
      this.#loading.delete(key);
    }
    this.#values.set(key, value);
    this.#size += this.#options.sizeOf(value);
    try {
      for (const visitor of visitors) visitor(value);
      return value;
    } finally {
      this.#evict();
    }
  }

  #evict(): void {
    const { limit, sizeOf, dispose } = this.#options;
    for (const [key, value] of this.#values) {
      if (this.#size <= limit) return;
      this.#size -= sizeOf(value);
      this.#values.delete(key);
      dispose(value);
    }
  }
}
