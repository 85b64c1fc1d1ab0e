import { type Binding } from './handle.js';
import type { Key, Keys } from './keys.js';
import { Owner } from './owner.js';
import type { StructureBinding } from './structure.js';
export interface BuilderBinding extends Binding {
    build(): StructureBinding;
}
/** Gathers what a static structure is made from. */
export declare abstract class BaseBuilder<Product> extends Owner {
    private readonly product;
    /** Builds from what it has so far. It keeps that, and can take more. */
    build(): Product;
}
/** Gathers the keys of a static filter as they arrive, keeping eight bytes of each. */
export declare class Builder<Product> extends BaseBuilder<Product> {
    /** Adds a member. */
    add(key: Key): this;
    /** Adds members; faster than a loop. After an error, some earlier keys may be in. */
    addMany(keys: Keys): this;
}
/** Builds in one go, once `fill` has added everything, and frees the builder. */
export declare function buildAll<B extends Owner, Product>(builder: B, fill: (builder: B) => BaseBuilder<Product>): Product;
