import { Filter, type FilterBinding } from '../core/filter.js';
import type { Handle } from '../core/handle.js';
import type { Bytes } from '../core/keys.js';
import { fileBytes } from '../core/structure.js';

/** What the `StaticFilter` of `maybeset` shares with that of `maybeset/reader`. */
export abstract class PatchableFilter extends Filter {
  /** @internal */
  declare readonly handle: Handle<FilterBinding & { applyPatch(patch: Uint8Array): void }>;

  /**
   * Turns this into the filter that `patch` was made for, in place of any earlier patch. A patch for
   * another base is `INCOMPATIBLE`. An error changes nothing.
   */
  applyPatch(patch: Bytes): this {
    this.handle.change((binding) => binding.applyPatch(fileBytes(patch)));
    return this;
  }
}
