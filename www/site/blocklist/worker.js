import { previewFeed } from '../../../pkg/dist/esm/publisher/blocklist/preview.js';
import { inputOf } from '../../../pkg/dist/esm/publisher/blocklist/text-input.js';
import { grouped } from '../shared/format.js';
import { serveJob } from '../shared/job.js';
import { readList } from './read-list.js';

const LINES_PER_REPORT = 5000;

/** @typedef {{ done: number, total: number }} Progress in lines */
/**
 * @typedef {object} Built
 * @property {Uint8Array<ArrayBuffer>} [bytes] the list's file
 * @property {string} [refusal] why there is none
 * @property {import('maybeset').SkippedLine[]} skipped
 * @property {string[]} hostingSuffixes the listed hosts under which anyone can have a site
 */

serveJob(build);

/**
 * Reads the file as `blocklist publish` does, with its guards.
 * @param {File} file
 * @param {(progress: Progress) => void} report
 * @returns {Promise<Built>}
 */
async function build(file, report) {
  const input = inputOf(file.name, [await readList(file)]);
  async function* reported() {
    // One text gives one batch, so that has all its lines.
    for await (const items of input.items) {
      for (let done = 0; done < items.length; done += LINES_PER_REPORT) {
        report({ done, total: items.length });
        yield items.slice(done, done + LINES_PER_REPORT);
      }
    }
  }

  const preview = await previewFeed({ ...input, items: reported() });
  const { list, skipped, hostingSuffixes } = preview;
  const refusal = refusalOf(preview);
  return { skipped, hostingSuffixes, ...(refusal ? { refusal } : { bytes: list.toBytes() }) };
}

/** @param {Awaited<ReturnType<typeof previewFeed>>} preview */
function refusalOf({ taken, skipped, isMostlyUnreadable }) {
  if (isMostlyUnreadable) {
    const tally = `${grouped(taken)} taken, ${grouped(skipped.length)} skipped`;
    return `it is mostly not URLs or hosts (${tally}); for CSV or JSON, use maybeset blocklist publish`;
  }
  if (taken > 0) return undefined;
  return skipped.length > 0 ? 'none of its lines could be applied' : 'it lists nothing';
}
