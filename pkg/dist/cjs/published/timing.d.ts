/** Waits for `promise`, but no longer than `milliseconds`. Says whether it has settled, either way. */
export declare function settlesWithin(promise: Promise<unknown>, milliseconds: number): Promise<boolean>;
/** Like `setTimeout`, but a process that has nothing else to do exits, and does not wait for it. */
export declare function setIdleTimeout(callback: () => void, milliseconds?: number): void;
/** A few failures in a row may be chance, so only further ones make calls fail without trying. */
export declare const TOLERATED_FAILURES = 7;
/** The pause after a number of `failures` in a row: about a second, doubling up to a minute. */
export declare function backoff(failures: number): number;
