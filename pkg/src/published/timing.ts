/** Waits for `promise`, but no longer than `milliseconds`. Says whether it has settled, either way. */
export function settlesWithin(promise: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}

/** Like `setTimeout`, but a process that has nothing else to do exits, and does not wait for it. */
export function setIdleTimeout(callback: () => void, milliseconds = 0): void {
  const timer = setTimeout(callback, milliseconds);
  timer.unref?.();
  (globalThis as { Deno?: { unrefTimer(id: number): void } }).Deno?.unrefTimer(+timer);
}

/** A few failures in a row may be chance, so only further ones make calls fail without trying. */
export const TOLERATED_FAILURES = 7;

/** The pause after a number of `failures` in a row: about a second, doubling up to a minute. */
export function backoff(failures: number): number {
  // The jitter keeps clients that failed together from coming back together.
  return Math.min(2 ** failures, 120) * (500 - 100 * Math.random());
}
