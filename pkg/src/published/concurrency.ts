/** Bounds the open connections and files, and the memory that downloads take. */
export const MAX_CONCURRENCY = 4;

/** Lets a few tasks run at a time. The others wait in order. */
export class Semaphore {
  #permits: number;
  readonly #waiting: (() => void)[] = [];

  constructor(permits: number = MAX_CONCURRENCY) {
    this.#permits = permits;
  }

  async acquire(): Promise<void> {
    if (this.#permits-- <= 0) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  release(): void {
    this.#permits++;
    this.#waiting.shift()?.();
  }
}

/** Calls `work` for each of `items`, a few at a time, and stops at the first error. */
export async function forEachConcurrently<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
  concurrency?: number,
): Promise<void> {
  const [semaphore, unfinished] = [new Semaphore(concurrency), new Set<Promise<unknown>>()];
  let hasFailed = false;
  for (const item of items) {
    await semaphore.acquire();
    if (hasFailed) break;
    const task = work(item);
    unfinished.add(task);
    task
      .then(() => unfinished.delete(task))
      .catch(() => (hasFailed = true))
      .then(() => semaphore.release());
  }
  await Promise.all(unfinished);
}
