import type { Handle } from '../core/handle.js';
import type { RecordSplitter } from '../generated/records-lines.js';
import { PackedKeys } from './packed-keys.js';
/** Parts of a stretch of input. */
export interface Excerpt {
    text: Uint8Array;
    /** The start and then the end of each part in `text`, in order. */
    spans: Uint32Array;
}
/** Whole records. The `text` of successive batches is the whole input. */
export interface Records extends Excerpt {
    /** The line on which each starts. */
    lines: Float64Array;
    /** The indexes of those that have no key. */
    keyless: Uint32Array;
    /** The keys of the others, unless the splitter was given seeds. */
    keys: PackedKeys;
    /** If it was, each key's hash with each seed, in eight bytes. */
    hashes: Uint8Array;
}
/** The records that `chunk` finishes. Those before a malformed one come before its error. */
export declare function split(handle: Handle<RecordSplitter>, chunk: Uint8Array, isLast: boolean): Generator<Records>;
/** A copy of the batch that `splitter` has made of `text`. */
export declare function batchOf(splitter: RecordSplitter, text: Uint8Array): Records;
/** Whether `filter` answers "no" for keys that it was given, once it has had many more. */
export declare function forgets(filter: object): boolean;
/**
 * The spans of the records that match, or with `invert` of the others. `answers` has one for each key,
 * and a record without a key never matches. This moves the spans within `spans`, and returns a view.
 */
export declare function choose({ spans, lines, keyless }: Records, answers: Uint8Array, invert: boolean): Uint32Array;
/** The parts of an excerpt, end to end. This moves them within its `text`, and returns a view. */
export declare function compact({ text, spans }: Excerpt): Uint8Array;
