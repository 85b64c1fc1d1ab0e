import { PatchableFilter } from './patchable.js';
/** Loads and queries a static filter. To build one, import this class from `maybeset`. */
export declare class StaticFilter extends PatchableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<StaticFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<StaticFilter, []>;
    static fetch: import("../core/binding.js").Fetch<StaticFilter, []>;
}
