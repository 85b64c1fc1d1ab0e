// When a client refreshes by itself. Both a timer and each query look out for that time, since timers
// stop while a machine sleeps, and between the requests of a Worker.

import type { Manifest } from './manifest.js';
import { backoff, setIdleTimeout, TOLERATED_FAILURES } from './timing.js';

/** The bounds of the default interval: a quarter of a second, and 30 minutes. */
const MIN_INTERVAL = 250;
const MAX_INTERVAL = 1_800_000;
/** About 24 days. A timer with a longer delay fires at once. */
const MAX_DELAY = 2 ** 31 - 1;

export interface ScheduleOptions {
  refreshEvery: number | undefined;
  waitUntil: ((work: Promise<unknown>) => unknown) | undefined;
}

export class Schedule {
  readonly #options: ScheduleOptions;
  readonly #refresh: () => Promise<unknown>;
  #due = Infinity;
  /** The refreshes in a row that have failed, or found no replacement for a version that must have one. */
  #failures = 0;
  #manifest: Manifest | undefined;

  constructor(options: ScheduleOptions, refresh: () => Promise<unknown>) {
    this.#options = options;
    this.#refresh = refresh;
  }

  /** Plans the next refresh of a client that holds `manifest`, after the one at `checkedAt`. */
  plan(manifest: Manifest | undefined, hasFailed = false, checkedAt: number = Date.now()): void {
    const { refreshEvery, waitUntil } = this.#options;
    this.#manifest = manifest;
    this.#due = Infinity;
    if (!manifest || refreshEvery === Infinity) return;
    const { version, expires, failClosed } = manifest;
    const interval = Math.max(MIN_INTERVAL, Math.min((expires - version) / 4, MAX_INTERVAL));
    const untilLastChance = expires - interval / 2 - checkedAt;
    const isExpiring = untilLastChance <= 0;
    this.#failures = hasFailed || (isExpiring && failClosed) ? this.#failures + 1 : 0;
    const delay = Math.min(
      refreshEvery ?? interval,
      isExpiring ? interval : untilLastChance,
      this.#failures ? backoff(this.#failures) : MAX_DELAY,
    );
    this.#due = checkedAt + delay;
    // With `waitUntil`, work belongs to requests, and a timer would keep a Durable Object in memory.
    if (!waitUntil && globalThis.WeakRef) Schedule.#wake(new WeakRef(this), this.#due);
  }

  /** Whether so many refreshes have been in vain that a query should not ask for another before it is due. */
  get isPaused(): boolean {
    return this.#failures > TOLERATED_FAILURES && Date.now() < this.#due;
  }

  /** Starts a refresh if one is due at `now`. */
  poll(now: number): void {
    if (now < this.#due) return;
    // It counts as failed until it ends, so that one which ends with its request is tried again.
    this.plan(this.#manifest, true);
    const work = this.#refresh().catch(() => {});
    try {
      this.#options.waitUntil?.(work);
    } catch {
      // Some platforms refuse it outside a request. The query must still be answered.
    }
  }

  /**
   * The timer lets a client that was dropped be collected. It is never cleared: in a Worker, its number
   * may be that of another request's timer. One that is out of date does nothing.
   */
  static #wake(weak: WeakRef<Schedule>, due: number): void {
    setIdleTimeout(() => weak.deref()?.poll(due), due - Date.now());
  }
}
