import type { ShardSolver } from '../../publisher/recipe.js';
import { solveEach } from '../../publisher/shards/solve.js';
import { Threads, threadCount } from '../threads.js';

/** Fewer keys than this are solved in less time than it takes to start threads. */
const MIN_KEYS = 2 ** 20;
/** The shards that are solved at once have at most this many keys, which take about 1 GB. */
const MAX_KEYS_AT_ONCE = 2 ** 24;

export const solveInThreads: ShardSolver = async function* (tasks, counts) {
  const keys = counts.reduce((sum, count) => sum + count);
  const most = counts.reduce((most, count) => Math.max(most, count));
  const count = Math.min(threadCount(), counts.length, Math.floor(MAX_KEYS_AT_ONCE / most));
  if (count < 2 || keys < MIN_KEYS) return yield* solveEach(tasks);
  const threads = new Threads('solveShard', count);
  try {
    yield* threads.map(tasks);
  } finally {
    await threads.close();
  }
};
