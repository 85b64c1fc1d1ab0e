import { attempt, MaybesetError } from './errors.js';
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
export class Handle<B extends Binding = Binding> {
  readonly keys: KeyBuffer;
  /** Changes made one key at a time, by which `noteChange` knows when to `weigh`. */
  changes = 0;
  /** Undefined once it is freed. */
  owned: B | undefined;

  constructor(engine: Engine, create: () => B) {
    this.keys = engine();
    // Keeps Vue from wrapping it in a proxy, through which private fields cannot be read.
    Object.freeze(this.keys);
    this.owned = attempt(create);
    this.weigh();
  }

  /** The object, for calls that cannot fail. Others go through `call`. */
  get binding(): B {
    if (this.owned) return this.owned;
    throw new MaybesetError('DISPOSED', 'this object was freed; make or load another');
  }

  call<Result>(method: (binding: B) => Result): Result {
    return attempt(() => method(this.binding));
  }

  /** Like `call`, for a method after which the object may be much larger. */
  change(method: (binding: B) => void): void {
    this.call(method);
    this.weigh();
  }

  /** Tells the collector if the object has grown by half. */
  weigh(): void {
    const { binding } = this;
    const bytes = binding.memoryBytes();
    if (bytes > 1.5 * (binding.ballast?.byteLength ?? 0)) binding.ballast = new ArrayBuffer(bytes);
  }

  free(): void {
    this.owned?.free();
    this.owned = undefined;
  }
}
