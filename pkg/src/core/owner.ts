/// <reference lib="esnext.disposable" preserve="true" />

import type { Handle } from './handle.js';

/** Anything that holds WebAssembly memory. */
export abstract class Owner {
  /** @internal */
  abstract readonly handle: Handle;

  /**
   * Frees this object's memory now; any later use throws `DISPOSED`. The garbage collector frees it too,
   * but never during a synchronous loop. Objects that were built or copied from this one stay usable.
   */
  free(): void {
    this.handle.free();
  }

  /** Calls `free()` at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}
