/** Bounds the open connections and files, and the memory that downloads take. */
export declare const MAX_CONCURRENCY = 4;
/** Lets a few tasks run at a time. The others wait in order. */
export declare class Semaphore {
    #private;
    constructor(permits?: number);
    acquire(): Promise<void>;
    release(): void;
}
/** Calls `work` for each of `items`, a few at a time, and stops at the first error. */
export declare function forEachConcurrently<Item>(items: Iterable<Item>, work: (item: Item) => Promise<unknown>, concurrency?: number): Promise<void>;
