import { type Binding } from './handle.js';
import type { Key, Keys } from './keys.js';
import { Owner } from './owner.js';
import type { StructureBinding } from './structure.js';
export interface BuilderBinding extends Binding {
    build(): StructureBinding;
}
/** Collects the input from which a static structure is built. */
export declare abstract class BaseBuilder<Product> extends Owner {
    private readonly product;
    /** Builds from what was added so far. The builder keeps its contents, and can take more. */
    build(): Product;
}
/** Gathers the keys of a static filter as they arrive, keeping eight bytes of each. */
export declare class Builder<Product> extends BaseBuilder<Product> {
    /** Adds a member. */
    add(key: Key): this;
    /** Adds members, faster than a loop. After an error, some earlier keys may have been added. */
    addMany(keys: Keys): this;
}
/** Calls `fill` to add the input, builds the structure, and frees the builder. */
export declare function buildAll<B extends Owner, Product>(builder: B, fill: (builder: B) => BaseBuilder<Product>): Product;
