import { Builder, type BuilderBinding } from '../core/builder.js';
import type { Handle } from '../core/handle.js';
import type { Keys } from '../core/keys.js';
import type { FilterOptions } from '../core/options.js';
import { addBatches, type SinkBinding } from '../core/sink.js';

/** The options of a `StaticFilter`, and of the builder of an `ExactSet`. */
export interface StaticFilterOptions extends FilterOptions {
  /** Keys that must answer "no". A key that is also a member stays a member. */
  knownAbsent?: Keys | undefined;
}

/** Gathers members, and keys that must answer "no". */
export class KnownAbsentBuilder<Product> extends Builder<Product> {
  /** @internal */
  declare readonly handle: Handle<
    BuilderBinding & SinkBinding<void> & { addAbsentBatch(count: number): void }
  >;
  /** @internal */
  hasKnownAbsent = false;

  /** Adds keys that must answer "no". A key that is also a member stays a member. */
  addKnownAbsent(keys: Keys): this {
    addBatches(this.handle, keys, (binding, count) => {
      this.hasKnownAbsent ||= count > 0;
      binding.addAbsentBatch(count);
    });
    return this;
  }
}
