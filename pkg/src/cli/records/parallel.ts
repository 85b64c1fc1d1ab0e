// Splits a large file into records on several threads, with the same result as on one.
//
//   chunk:  ...rest of a line\n | whole records | start of a record...
//              main thread      |   a worker    |     main thread
//
// A worker guesses that a record starts after the first line feed of its chunk, and in which state the
// splitter is there. The main thread splits the text between the workers' parts, and so can check each
// guess. If one was wrong, as within a quoted field, it splits that chunk itself.

import { PackedKeys } from '../../records/packed-keys.js';
import { type Records, split } from '../../records/records.js';
import type { Threads } from '../threads.js';
import type { LargeFile } from './large-file.js';
import type { Task } from './split-ahead.js';
import type { Splitter } from './splitter.js';

/** Like `split` for each of the parts of `file`. `splitter` was made from `settings`. */
export async function* splitInThreads(
  splitter: Splitter,
  settings: Pick<Task, 'format' | 'seeds'>,
  file: LargeFile,
  threads: Threads<'splitAhead'>,
): AsyncGenerator<Records> {
  const { binding } = splitter;
  function* tasks(): Generator<Task> {
    for (const part of file.parts()) yield { ...settings, ...part, state: binding.state() };
  }
  for await (const { chunk, guess } of threads.map(tasks())) {
    let start = guess ? guess.records.text.byteOffset - chunk.byteOffset : 0;
    yield* split(splitter, chunk.subarray(0, start), false);
    if (guess && binding.unfinishedBytes() === 0 && binding.state() === guess.stateBefore) {
      const firstLine = binding.line();
      binding.resume(firstLine + guess.lineCount, guess.stateAfter);
      start += guess.records.text.length;
      yield placed(guess.records, firstLine);
    }
    yield* split(splitter, chunk.subarray(start), false);
    file.reuse(chunk.buffer);
  }
}

/** A worker's records, with their lines in the file, and the class that their keys lost on the way. */
function placed(records: Records, firstLine: number): Records {
  const { lines, keys } = records;
  for (let i = 0; i < lines.length; i++) lines[i] = (lines[i] as number) + firstLine;
  return { ...records, keys: new PackedKeys(keys.bytes, keys.ends) };
}
