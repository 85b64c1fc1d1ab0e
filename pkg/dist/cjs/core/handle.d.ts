import type { Engine, KeyBuffer } from './key-buffer.js';
/** What every generated class has. */
export interface Binding {
    memoryBytes(): number;
    free(): void;
    /**
     * As large as the object, and never touched, so it takes no physical memory. The collector sees
     * only a small wrapper; without the ballast it would be in no hurry to free it. It hangs on the
     * wrapper that has the finalizer: on any other, a minor collection would drop the ballast alone.
     */
    ballast?: ArrayBuffer | undefined;
}
/** Owns one object in WebAssembly memory. */
export declare class Handle<B extends Binding = Binding> {
    readonly keys: KeyBuffer;
    /** Changes made one key at a time, by which `noteChange` knows when to `weigh`. */
    changes: number;
    /** Undefined once it is freed. */
    owned: B | undefined;
    constructor(engine: Engine, create: () => B);
    /** The object, for calls that cannot fail. Others go through `call`. */
    get binding(): B;
    call<Result>(method: (binding: B) => Result): Result;
    /** Like `call`, for a method after which the object may be much larger. */
    change(method: (binding: B) => void): void;
    /** Tells the collector if the object has grown by half. */
    weigh(): void;
    free(): void;
}
