// Spreads work over worker threads, and gives the results back in order.

import { on } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { quoted } from './output.js';
import type { TASKS } from './worker.js';

type Tasks = typeof TASKS;
type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];

interface Thread {
  worker: Worker;
  replies: ReturnType<typeof on>;
}

/** More would wait for the main thread, which takes every result, and would cost memory. */
const MAX_THREADS = 4;
/** Each thread has this many inputs queued, so that it does not wait for the main thread. */
const QUEUED_PER_THREAD = 4;

/** How many threads a job may use. With 1, it stays on the main thread. */
export function threadCount(): number {
  // Node has `permission` only if it was started with a list of what is allowed.
  if (process.permission?.has('worker') === false) return 1;
  const given = process.env.MAYBESET_THREADS;
  if (given && !/^[1-9]\d*$/.test(given)) {
    throw new Error(`MAYBESET_THREADS must be a whole number from 1, not ${quoted(given)}`);
  }
  return Math.min(
    process.getBuiltinModule('os').availableParallelism(),
    Number(given || MAX_THREADS),
  );
}

/** Worker threads that run the task `name` of worker.ts. They start at once, and must be closed. */
export class Threads<Name extends keyof Tasks> {
  private readonly threads: Thread[];

  constructor(name: Name, count: number) {
    // Loading it would slow the start of every command.
    const { Worker } = process.getBuiltinModule('worker_threads');
    this.threads = Array.from({ length: count }, () => {
      const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: name });
      return { worker, replies: on(worker, 'message') };
    });
  }

  /** It takes a few `inputs` ahead of its results. Any `buffer` of one moves to its thread. */
  async *map(inputs: Iterable<Input<Name>>): AsyncGenerator<ReturnType<Tasks[Name]>> {
    const { threads } = this;
    const threadOf = (index: number) => threads[index % threads.length] as Thread;
    let [sent, received] = [0, 0];
    const nextResult = async () => (await threadOf(received++).replies.next()).value[0];
    for (const input of inputs) {
      threadOf(sent++).worker.postMessage(input, 'buffer' in input ? [input.buffer] : []);
      if (sent - received === QUEUED_PER_THREAD * threads.length) yield await nextResult();
    }
    while (received < sent) yield await nextResult();
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }
}
