import type { SharedTasks } from './tasks.js';

/** Must be done with the value when it returns, since the cache may then dispose of it. */
export type Visitor<Value> = (value: Value) => void;

interface Options<Value> {
  /** The most that the values' sizes may add up to. */
  limit: number;
  /** Runs the loads. */
  tasks: SharedTasks<void>;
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
  /** Those who wait for each key. */
  readonly #visitors = new Map<number, Set<Visitor<Value>>>();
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
    let found = this.visitCached(key, visitor);
    if (found) return found;
    const visit = (value: Value): void => {
      visitor?.(value);
      found = value;
    };
    const visitors = (this.#visitors.get(key) ?? new Set()).add(visit);
    this.#visitors.set(key, visitors);
    try {
      // The load that this joins may already have called its visitors.
      while (!found) await this.#options.tasks.run(key, () => this.#load(key));
      return found;
    } finally {
      visitors.delete(visit);
    }
  }

  /** Disposes of all values, and keeps none of those that are still loading. */
  close(): void {
    this.#options.limit = 0;
    this.#evict();
  }

  async #load(key: number): Promise<void> {
    const value = await this.#options.load(key);
    // A load that seemed abandoned may have ended after all.
    this.#drop(key);
    this.#values.set(key, value);
    this.#size += this.#options.sizeOf(value);
    const visitors = this.#visitors.get(key) ?? [];
    this.#visitors.delete(key);
    try {
      for (const visitor of visitors) visitor(value);
    } finally {
      this.#evict();
    }
  }

  #evict(): void {
    for (const key of this.#values.keys()) {
      if (this.#size <= this.#options.limit) return;
      this.#drop(key);
    }
  }

  #drop(key: number): void {
    const value = this.#values.get(key);
    if (!value) return;
    this.#size -= this.#options.sizeOf(value);
    this.#values.delete(key);
    this.#options.dispose(value);
  }
}
