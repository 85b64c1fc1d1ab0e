// Downloads that several calls share.
//
// In Cloudflare Workers, a request's fetches and timers end with it, and its promises never settle. A call
// from another request would wait for ever, or get the runtime's error. So each task has a heartbeat,
// which stops with its request, and whoever finds it stopped runs the task again. No call resolves
// another's promise, since the code after that could run as part of the wrong request.

import { setIdleTimeout, settlesWithin } from './timing.js';

/** A task is abandoned once it has been silent for this many milliseconds, or for the timeout if less. */
const MAX_SILENCE = 1000;

interface Task<Result> {
  key: number;
  beatAt: number;
  /** These two reject only if the runtime says that the task's request has ended. */
  started: Promise<void>;
  ended: Promise<void>;
  /** Once it has ended, this returns its result or throws its error. */
  outcome?: () => Result;
}

/**
 * Runs one task at a time for each key, and `limit` in all, in order. A tab whose timers are throttled can
 * make a task seem abandoned, so a task must be safe to run twice at once.
 */
export class SharedTasks<Result> {
  readonly #unfinished = new Map<number, Task<Result>>();
  readonly #running = new Set<Task<Result>>();
  readonly #limit: number;
  readonly #silence: number;
  readonly #onAbandoned: (() => void) | undefined;
  #latest: Task<Result> | undefined;

  constructor(limit: number, timeout: number, onAbandoned?: () => void) {
    this.#limit = limit;
    this.#silence = Math.min(timeout, MAX_SILENCE);
    this.#onAbandoned = onAbandoned;
  }

  /**
   * Waits for the task of `key`. If there is none, `work` becomes it. A call `inBackground` may end with
   * its request at any moment, so it does not give a silent task time to beat again.
   */
  async run(key: number, work: () => Promise<Result>, inBackground?: boolean): Promise<Result> {
    for (;;) {
      let task = this.#unfinished.get(key);
      if (task) await this.#follow(task, task.ended, inBackground);
      else {
        task = this.#add(key, work);
        await task.ended;
      }
      if (task.outcome) return task.outcome();
    }
  }

  #add(key: number, work: () => Promise<Result>): Task<Result> {
    const task = { key } as Task<Result>;
    const beat = (): void => {
      task.beatAt = performance.now();
      if (!task.outcome) setIdleTimeout(beat, this.#silence / 3);
    };
    const end = (outcome: () => Result): void => {
      task.outcome = outcome;
      this.#remove(task);
    };
    beat();
    task.started = this.#queue(task, this.#latest);
    task.ended = task.started.then(work).then(
      (result) => end(() => result),
      (error) =>
        end(() => {
          throw error;
        }),
    );
    this.#unfinished.set(key, task);
    this.#latest = task;
    return task;
  }

  /** Only the first in the queue watches the running tasks. Each of the others watches the one before it. */
  async #queue(task: Task<Result>, previous: Task<Result> | undefined): Promise<void> {
    if (previous) await this.#follow(previous, previous.started);
    while (this.#running.size >= this.#limit) {
      await Promise.race([...this.#running].map((other) => this.#follow(other, other.ended)));
    }
    this.#running.add(task);
  }

  /** Waits for an `event` of another call's task, or removes the task if it is abandoned first. */
  async #follow(task: Task<Result>, event: Promise<void>, mayJudge?: boolean): Promise<void> {
    let hasHappened = false;
    const watching = event.then(
      () => (hasHappened = true),
      () => {},
    );
    // Waiting before it judges lets a heartbeat that a busy event loop held up come first.
    while (!(mayJudge && performance.now() - task.beatAt > this.#silence)) {
      if (await settlesWithin(watching, this.#silence / 3)) break;
      mayJudge = true;
    }
    if (!hasHappened && this.#remove(task)) this.#onAbandoned?.();
  }

  #remove(task: Task<Result>): boolean {
    this.#running.delete(task);
    return this.#unfinished.get(task.key) === task && this.#unfinished.delete(task.key);
  }
}
