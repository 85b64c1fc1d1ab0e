/** Values that can be cloned, by key. */
export interface Cache {
    /** For what is missing or cannot be read, it rejects or gives `undefined`. */
    get<Value>(key: string): Promise<Value | undefined>;
    put(key: string, value: unknown): Promise<unknown>;
}
/** Nobody asked for this one, so where IndexedDB is missing, full or blocked, a client goes on without it. */
export declare function browserCache(): Cache;
