import { adopt, type StructureClass } from './binding.js';
import { type Binding, Handle } from './handle.js';
import type { Key, Keys } from './keys.js';
import { Owner } from './owner.js';
import { addBatches, addOne, type SinkBinding } from './sink.js';
import type { StructureBinding } from './structure.js';

export interface BuilderBinding extends Binding {
  build(): StructureBinding;
}

/** Gathers what a static structure is made from. */
export abstract class BaseBuilder<Product> extends Owner {
  /** @internal */
  readonly handle: Handle<BuilderBinding>;
  private readonly product: StructureClass<Product>;

  /** @internal */
  constructor(product: StructureClass<Product>, create: () => BuilderBinding) {
    super();
    this.product = product;
    this.handle = new Handle(product.wasmEngine, create);
  }

  /** Builds from what it has so far. It keeps that, and can take more. */
  build(): Product {
    return adopt(this.product, () => this.handle.binding.build());
  }
}

/** Gathers the keys of a static filter as they arrive, keeping eight bytes of each. */
export class Builder<Product> extends BaseBuilder<Product> {
  /** @internal */
  declare readonly handle: Handle<BuilderBinding & SinkBinding<void>>;

  /** Adds a member. */
  add(key: Key): this {
    addOne(this.handle, key);
    return this;
  }

  /** Adds members; faster than a loop. After an error, some earlier keys may be in. */
  addMany(keys: Keys): this {
    addBatches(this.handle, keys);
    return this;
  }
}

/** Builds in one go, once `fill` has added everything, and frees the builder. */
export function buildAll<B extends Owner, Product>(
  builder: B,
  fill: (builder: B) => BaseBuilder<Product>,
): Product {
  try {
    return fill(builder).build();
  } finally {
    builder.free();
  }
}
