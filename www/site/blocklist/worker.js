import { UrlBlocklist } from 'maybeset';
import { grouped } from '../shared/format.js';
import { serveJob } from '../shared/job.js';
import { readList } from './read-list.js';

const LINES_PER_REPORT = 5000;
const SKIPS_SHOWN = 20;

/** @typedef {{ done: number, total: number }} Progress in lines */
/** @typedef {Awaited<ReturnType<typeof build>>} Built */

serveJob(build);

/**
 * @param {File} file
 * @param {(progress: Progress) => void} report
 */
async function build(file, report) {
  const lines = await readList(file);
  function* reported() {
    for (const [done, line] of lines.entries()) {
      if (done % LINES_PER_REPORT === 0) report({ done, total: lines.length });
      yield line;
    }
    report({ done: lines.length, total: lines.length });
  }

  const list = UrlBlocklist.build(reported());
  const [{ count }, skips] = [list.info(), list.skipped.length];
  const malformed = list.skipped.filter(({ kind }) => kind === 'malformed');
  if (malformed.length > count + skips - malformed.length) {
    const { line, reason } = /** @type {import('maybeset').SkippedLine} */ (malformed.at(-1));
    const tally = `${grouped(count)} taken, ${grouped(skips)} skipped`;
    throw new Error(`it is mostly not URLs or hosts: ${tally}. Line ${grouped(line)}: ${reason}`);
  }
  if (count === 0) throw new Error('it lists nothing');
  return { bytes: list.toBytes(), skips, firstSkipped: list.skipped.slice(0, SKIPS_SHOWN) };
}
