import type { Key } from '../core/keys.js';
import { type StructureOptions } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import { type KeyForm, type ListedKey, type ListOptions } from './listed-keys.js';
import { Sketch } from './sketch.js';
/** The options of an {@link InvertibleBloomFilter}. */
export interface InvertibleBloomFilterOptions extends StructureOptions {
    /** How many differences it must decode, 99 times in 100. The sets may be of any size. */
    capacity: number;
    /** The longest key, from 1 to 65,535 bytes. The default is 64, and the file grows with it. */
    maxKeyBytes?: number | undefined;
}
/** What `info()` tells of an {@link InvertibleBloomFilter}. */
export interface InvertibleBloomFilterInfo extends StructureInfo {
    /** How many differences it was sized for. */
    capacity: number;
    /** The longest key that it takes. */
    maxKeyBytes: number;
    /** The number of cells. */
    cells: number;
}
/** What {@link InvertibleBloomFilter.decode} found. Keys are in the order of their bytes. */
export interface Difference<Form extends KeyForm = 'string'> {
    /** Keys that were added and not deleted; after `subtract`, those that only this set has. */
    added: ListedKey<Form>[];
    /** Keys that were deleted and not added; after `subtract`, those that only the other has. */
    removed: ListedKey<Form>[];
    /** Whether those are all. If not, they are still right, and a larger capacity finds the rest. */
    complete: boolean;
}
/**
 * Lists the keys by which two sets differ, from a file that is sized by the difference. Add each key
 * once: adds are counted, so a second one is a difference too.
 *
 * @example
 * const ours = new InvertibleBloomFilter({ capacity: 100 });
 * ours.addMany(ids);
 * const { added, removed } = ours.subtract(InvertibleBloomFilter.fromBytes(theirs)).decode();
 */
export declare class InvertibleBloomFilter extends Sketch {
    static fromBytes: import("../core/binding.js").FromBytes<InvertibleBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<InvertibleBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<InvertibleBloomFilter, []>;
    /** An empty table. */
    constructor(options: InvertibleBloomFilterOptions);
    /** Undoes an add. A key that was not added is then listed as removed. */
    delete(key: Key): void;
    /** Deletes every key of `other`, which has the same options, in place. */
    subtract(other: InvertibleBloomFilter): this;
    /** Lists the keys that it holds, as far as it can, and leaves it as it is. */
    decode<Form extends KeyForm = 'string'>(options?: ListOptions<Form>): Difference<Form>;
    /** Its size and settings. `count` is adds less deletes, or 0 if there were more deletes. */
    info(): InvertibleBloomFilterInfo;
}
