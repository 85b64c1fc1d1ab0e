/// <reference lib="esnext.disposable" preserve="true" />
/** Anything that holds WebAssembly memory. */
export declare abstract class Owner {
    /**
     * Gives its memory back now; any later use is `DISPOSED`. The collector does this too, but not in
     * the middle of a synchronous loop. What was built or copied from it lives on.
     */
    free(): void;
    /** Calls `free()` at the end of a `using` block. */
    [Symbol.dispose](): void;
}
