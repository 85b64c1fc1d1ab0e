// Spreads work over worker threads, and gives the results back in order.

import { on } from 'node:events';
import type { TASKS } from './worker.js';

type Tasks = typeof TASKS;

/** The main thread reads, probes and writes, and cannot keep more than this many threads busy. */
const MAX_THREADS = 4;
/** Each thread has this many inputs queued, so that it does not wait for the main thread. */
const QUEUED_PER_THREAD = 4;

export function threadCount(): number {
  return Math.min(process.getBuiltinModule('os').availableParallelism(), MAX_THREADS);
}

/**
 * Runs the task `name` of worker.ts on each of `inputs`, in `count` threads. It takes a few inputs
 * ahead of its results. Any `buffer` of an input moves to the thread, and is not copied.
 */
export async function* inThreads<Name extends keyof Tasks>(
  name: Name,
  inputs: Iterable<Parameters<Tasks[Name]>[0]>,
  count: number,
): AsyncGenerator<ReturnType<Tasks[Name]>> {
  // Loading it would slow the start of every command.
  const { Worker } = process.getBuiltinModule('worker_threads');
  const threads = Array.from({ length: count }, () => {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: name });
    return { worker, replies: on(worker, 'message') };
  });
  const threadOf = (index: number) => threads[index % count] as (typeof threads)[number];
  let [sent, received] = [0, 0];
  const nextResult = async () => (await threadOf(received++).replies.next()).value[0];
  try {
    for (const input of inputs) {
      const moved = 'buffer' in input ? [input.buffer] : [];
      threadOf(sent++).worker.postMessage(input, moved);
      if (sent - received === QUEUED_PER_THREAD * count) yield await nextResult();
    }
    while (received < sent) yield await nextResult();
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
