// Operations on two structures of one class.

import { adopt, type StructureClass } from './binding.js';
import { MaybesetError } from './errors.js';
import type { Handle } from './handle.js';
import { handOver } from './incoming-file.js';
import type { Structure, StructureBinding } from './structure.js';

type Bound<B extends StructureBinding> = Omit<Structure, 'handle'> & { handle: Handle<B> };

export type Mergeable = Bound<StructureBinding & { merge(other: unknown): void }>;

/**
 * An independent copy of `original`, of the same class and with the same fields. `settings` are any
 * further arguments of the generated class's `fromFile`.
 */
export function copyOf<T extends Bound<StructureBinding>>(original: T, ...settings: unknown[]): T {
  const file = original.handle.call((binding) => binding.toBytes());
  const generated = original.handle.binding.constructor as unknown as {
    fromFile(address: number, length: number, ...settings: unknown[]): StructureBinding;
  };
  const type = original.constructor as unknown as StructureClass<T>;
  const copy = adopt(type, () =>
    generated.fromFile(...handOver(original.handle.keys, file), ...settings),
  );
  return Object.assign(copy, original, { handle: copy.handle });
}

/** Implements `merge` for any class: adds the contents of `theirs` to `ours`. */
export function mergeInto<T extends Mergeable>(ours: T, theirs: Mergeable): T {
  combine(ours, theirs, (binding, other) => binding.merge(other));
  return ours;
}

/** Checks that two structures are of one class, and runs `operation` on their WebAssembly objects. */
export function combine<B extends StructureBinding, Result>(
  ours: Bound<B>,
  theirs: Bound<B>,
  operation: (ours: B, theirs: B) => Result,
): Result {
  const type = ours.handle.binding.constructor;
  if (!(theirs?.handle?.binding instanceof type)) {
    const message = `a "${ours.info().kind}" structure combines only with another of its class`;
    throw new MaybesetError('INCOMPATIBLE', message);
  }
  // To combine a structure with itself, use a copy. Rust cannot borrow one object twice, and the
  // exception would skip Rust's cleanup.
  const other = theirs.handle === ours.handle ? copyOf(theirs) : theirs;
  try {
    return ours.handle.call((binding) => operation(binding, other.handle.binding));
  } finally {
    if (other !== theirs) other.free();
    ours.handle.weigh();
  }
}
