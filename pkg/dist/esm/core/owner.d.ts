/// <reference lib="esnext.disposable" preserve="true" />
/** Anything that holds WebAssembly memory. */
export declare abstract class Owner {
    /**
     * Frees this object's memory now; any later use throws `DISPOSED`. The garbage collector frees it too,
     * but never during a synchronous loop. Objects that were built or copied from this one stay usable.
     */
    free(): void;
    /** Calls `free()` at the end of a `using` block. */
    [Symbol.dispose](): void;
}
