import type { Handle } from './handle.js';
import type { Structure, StructureBinding } from './structure.js';
type Bound<B extends StructureBinding> = Omit<Structure, 'handle'> & {
    handle: Handle<B>;
};
export type Mergeable = Bound<StructureBinding & {
    merge(other: unknown): void;
}>;
/**
 * An independent copy of `original`, of the same class and with the same fields. `settings` are
 * what the generated class needs beside a file.
 */
export declare function copyOf<T extends Bound<StructureBinding>>(original: T, ...settings: unknown[]): T;
/** The body of a `merge`. */
export declare function mergeInto<T extends Mergeable>(ours: T, theirs: Mergeable): T;
/** Runs `operation` on the objects behind two structures, once they are known to be of one class. */
export declare function combine<B extends StructureBinding, Result>(ours: Bound<B>, theirs: Bound<B>, operation: (ours: B, theirs: B) => Result): Result;
export {};
