import type { Binding, Handle } from './handle.js';
import type { Key, Keys } from './keys.js';
export interface SinkBinding<Result> extends Binding {
    add(length: number): Result;
    addBatch(count: number): void;
}
export declare function addOne<Result>(handle: Handle<SinkBinding<Result>>, key: Key): Result;
/** Call this after each single-key change, so that the garbage collector learns of any growth. */
export declare function noteChange(handle: Handle): void;
export declare function addBatches<B extends Omit<SinkBinding<unknown>, 'add'>>(handle: Handle<B>, keys: Keys, add?: (binding: B, count: number) => void): void;
