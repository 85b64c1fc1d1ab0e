import type { Handle } from './handle.js';
import type { Structure, StructureBinding } from './structure.js';
type Bound<B extends StructureBinding> = Omit<Structure, 'handle'> & {
    handle: Handle<B>;
};
export type Mergeable = Bound<StructureBinding & {
    merge(other: unknown): void;
}>;
/**
 * An independent copy of `original`, of the same class and with the same fields. `settings` are any
 * further arguments of the generated class's `fromFile`.
 */
export declare function copyOf<T extends Bound<StructureBinding>>(original: T, ...settings: unknown[]): T;
/** Implements `merge` for any class: adds the contents of `theirs` to `ours`. */
export declare function mergeInto<T extends Mergeable>(ours: T, theirs: Mergeable): T;
/** Checks that two structures are of one class, and runs `operation` on their WebAssembly objects. */
export declare function combine<B extends StructureBinding, Result>(ours: Bound<B>, theirs: Bound<B>, operation: (ours: B, theirs: B) => Result): Result;
export {};
