import { type Split } from '../../shards/splitter.js';
/** Where the hashes of one shard are. A file descriptor is valid in every thread. */
export interface Spilled {
    fd: number;
    ranges: [start: number, end: number][];
}
/**
 * Keeps the hashes of all shards on disk, run after run. One file serves any number of shards, where
 * a file for each would meet the limit on open files.
 */
export declare class Spill {
    private readonly file;
    private readonly runs;
    private length;
    private constructor();
    static create(): Promise<Spill>;
    write(runs: AsyncIterable<Split>): Promise<void>;
    /** How many hashes the shard at `index` has, with any repeats. */
    count(index: number): number;
    locate(index: number): Spilled;
    close(): Promise<void>;
}
/** A shard's hashes, in pieces that each overwrite the one before. */
export declare function readSpilled({ fd, ranges }: Spilled): Generator<Uint8Array>;
