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
export declare class LruCache<Value extends object> {
    #private;
    constructor(options: Options<Value>);
    /** Calls `visitor` if `key` is cached, and returns its value. */
    visitCached(key: number, visitor?: Visitor<Value>): Value | undefined;
    /** Loads `key` unless it is cached. If values are disposed of, use them only in `visitor`. */
    get(key: number, visitor?: Visitor<Value>): Promise<Value>;
    /** Disposes of all values, and keeps none of those that are still loading. */
    close(): void;
}
export {};
