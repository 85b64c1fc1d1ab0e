/// <reference lib="esnext.disposable" preserve="true" />

import type { Handle } from './handle.js';

/** Anything that holds WebAssembly memory. */
export abstract class Owner {
  /** @internal */
  abstract readonly handle: Handle;

  /**
   * Gives its memory back now; any later use is `DISPOSED`. The collector does this too, but not in
   * the middle of a synchronous loop. What was built or copied from it lives on.
   */
  free(): void {
    this.handle.free();
  }

  /** Calls `free()` at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}
