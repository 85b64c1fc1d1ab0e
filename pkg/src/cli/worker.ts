// The script of the threads that threads.ts starts.

import { parentPort, workerData } from 'node:worker_threads';
import { solveShard } from '../publisher/shards/solve.js';
import { splitAhead } from './records/split-ahead.js';

export const TASKS = { solveShard, splitAhead };

/** The buffers of the arrays within `value`. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : [];
}

parentPort?.on('message', (input) => {
  const result = TASKS[workerData as keyof typeof TASKS](input);
  parentPort?.postMessage(result, [...new Set(buffersIn(result))]);
});
