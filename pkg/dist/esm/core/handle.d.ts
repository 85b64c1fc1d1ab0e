import type { Engine, KeyBuffer } from './key-buffer.js';
/** The members of every class that wasm-bindgen generates. */
export interface Binding {
    memoryBytes(): number;
    free(): void;
    /**
     * A buffer as large as the WebAssembly object, which makes the garbage collector count that memory:
     * the collector otherwise sees only a small wrapper, and frees it late. The buffer is never written,
     * so it takes no physical memory. It must be on this wrapper, which has the finalizer. On any other
     * object, a minor collection would free the buffer but not the WebAssembly memory.
     */
    ballast?: ArrayBuffer | undefined;
}
/** Owns one object in WebAssembly memory. */
export declare class Handle<B extends Binding = Binding> {
    readonly keys: KeyBuffer;
    /** Counts single-key changes, so that `noteChange` can call `weigh` at intervals. */
    changes: number;
    /** The WebAssembly object, or `undefined` once it is freed. */
    owned: B | undefined;
    constructor(engine: Engine, create: () => B);
    /** The WebAssembly object. Use `call` instead for a method that can fail, to convert its error. */
    get binding(): B;
    call<Result>(method: (binding: B) => Result): Result;
    /** Like `call`, for a method after which the object may be much larger. */
    change(method: (binding: B) => void): void;
    /** Replaces the ballast if the object has grown by over half, so the garbage collector sees that. */
    weigh(): void;
    free(): void;
}
