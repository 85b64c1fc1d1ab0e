// Downloads that several calls share.
//
// In Cloudflare Workers, a request's fetches and timers end with it, and their promises never settle.
// A call from another request would then wait for ever. So each task has a heartbeat, which stops with
// its request, and whoever finds it stopped runs the task again.

import { settlesWithin } from './timing.js';

/** A task is abandoned once it has been silent for this many milliseconds, or for the timeout if less. */
const MAX_SILENCE = 1000;

interface Task<Result> {
  done: Promise<Result>;
  /** Lets it leave the queue. */
  start(): void;
  beatAt: number;
}

/**
 * Runs one task at a time for each key, and `limit` in all. A stalled event loop or a throttled tab can
 * make a task seem abandoned, so a task must be safe to run twice at once.
 */
export class SharedTasks<Result> {
  /** The unfinished ones, in order. The first `limit` of them are running. */
  readonly #tasks = new Map<number, Task<Result>>();
  readonly #limit: number;
  readonly #silence: number;
  readonly #onAbandoned: (() => void) | undefined;

  constructor(limit: number, timeout: number, onAbandoned?: () => void) {
    this.#limit = limit;
    this.#silence = Math.min(timeout, MAX_SILENCE);
    this.#onAbandoned = onAbandoned;
  }

  /** Waits for the task of `key`. If there is none, `work` becomes it. */
  async run(key: number, work: () => Promise<Result>): Promise<Result> {
    const interval = this.#silence / 3;
    for (let other = this.#live(key); other; other = this.#live(key)) {
      if (await settlesWithin(other.done, interval)) return other.done;
    }
    const task = { beatAt: performance.now() } as Task<Result>;
    const heartbeat = setInterval(() => {
      task.beatAt = performance.now();
      this.#advance();
    }, interval);
    task.done = new Promise<void>((start) => (task.start = start)).then(work).finally(() => {
      clearInterval(heartbeat);
      if (this.#tasks.get(key) === task) this.#tasks.delete(key);
      this.#advance();
    });
    this.#tasks.set(key, task);
    this.#advance();
    return task.done;
  }

  /** The task of `key`, unless it is abandoned, and then it is dropped. */
  #live(key: number): Task<Result> | undefined {
    const task = this.#tasks.get(key);
    if (!task || performance.now() - task.beatAt <= this.#silence) return task;
    this.#tasks.delete(key);
    this.#onAbandoned?.();
  }

  #advance(): void {
    let room = this.#limit;
    for (const [key, task] of this.#tasks) {
      if (!this.#live(key)) continue;
      if (room-- === 0) return;
      task.start();
    }
  }
}
