import { type MaybesetError } from '../core/errors.js';
/**
 * Runs `work` as the only publisher of `folder`. A long computation can keep the lock from being
 * touched, so `work` must call `checkHeld` just before it switches readers over.
 */
export declare function withLock<Result>(folder: string, work: (checkHeld: () => void) => Promise<Result>): Promise<Result>;
export declare function overtaken(folder: string): MaybesetError;
