import { adopt, type StructureClass } from './binding.js';
import { type Binding, Handle } from './handle.js';
import type { Key, Keys } from './keys.js';
import { Owner } from './owner.js';
import { addBatches, addOne, type SinkBinding } from './sink.js';
import type { StructureBinding } from './structure.js';

export interface BuilderBinding extends Binding {
  build(): StructureBinding;
}

/** Collects the input from which a static structure is built. */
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

  /** Builds from what was added so far. The builder keeps its contents, and can take more. */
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

  /** Adds members, faster than a loop. After an error, some earlier keys may have been added. */
  addMany(keys: Keys): this {
    addBatches(this.handle, keys);
    return this;
  }
}

/** Calls `fill` to add the input, builds the structure, and frees the builder. */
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
