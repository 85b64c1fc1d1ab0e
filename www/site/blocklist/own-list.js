// The card where a visitor's file becomes a blocklist.

import { UrlBlocklist } from 'maybeset';
import { find, showFigures } from '../shared/dom.js';
import { fileSize, messageOf } from '../shared/format.js';
import { runJob } from '../shared/job.js';
import { figuresOf } from './figures.js';
import { describeSkipped } from './skipped.js';
import { downloadName, showUsage } from './usage.js';

/** @typedef {import('maybeset').SkippedLine} SkippedLine */

const WORKER = new URL('worker.js', import.meta.url);

const picker = find('#file', HTMLInputElement);
const progress = find('#progress', HTMLProgressElement);
const download = find('#download', HTMLAnchorElement);
let building = new AbortController();

/** @param {(list: import('./choice.js').OwnList) => void} onBuilt */
export function offerBuilding(onBuilt) {
  /** @param {FileList | null | undefined} files */
  async function take(files) {
    const [file, another] = files ?? [];
    if (another) return refuse('Give one list at a time.');
    const list = file && (await build(file));
    if (list) onBuilt(list);
  }

  picker.addEventListener('change', () => {
    take(picker.files);
    // So that the same file, once corrected, can be chosen again.
    picker.value = '';
  });
  // The whole page takes a drop, since a near miss would make the browser open the file.
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      find('#drop').classList.toggle('over', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer.files);
    });
  }
}

/**
 * A failure leaves the last list as it was.
 * @param {File} file
 */
async function build(file) {
  building.abort();
  building = new AbortController();
  const { signal } = building;
  progress.removeAttribute('value');
  progress.hidden = false;
  say(`Building from ${file.name}…`);
  try {
    /** @type {import('./worker.js').Built} */
    const { bytes, refusal, skipped, hostingSuffixes } = await runJob(
      WORKER,
      file,
      showProgress,
      signal,
    );
    if (bytes) return showBuilt(file, bytes, skipped, hostingSuffixes);
    refuse(`${file.name} was not used: ${refusal}.`, skipped);
  } catch (error) {
    if (!signal.aborted) refuse(`${file.name} was not used: ${messageOf(error)}.`);
  } finally {
    if (!signal.aborted) progress.hidden = true;
  }
  return undefined;
}

/** @param {import('./worker.js').Progress} lines */
function showProgress({ done, total }) {
  progress.value = done / total;
}

/**
 * @param {File} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {SkippedLine[]} skipped
 * @param {string[]} hostingSuffixes
 */
function showBuilt(file, bytes, skipped, hostingSuffixes) {
  const list = UrlBlocklist.fromBytes(bytes);
  say(`Built from ${file.name}, ${fileSize(file.size)}.`);
  find('#own-name').textContent = file.name;
  showFigures(find('#own'), figuresOf(list.info()));

  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(new Blob([bytes]));
  download.download = downloadName(file.name);
  download.textContent = `Download ${download.download}`;
  showUsage(file.name);

  find('#hosting span').textContent = hostingSuffixes.join(', ');
  find('#hosting').hidden = hostingSuffixes.length === 0;
  find('#skipped').replaceChildren(...describeSkipped(skipped));
  find('#built').hidden = false;
  /** @param {SkippedLine['kind']} kind */
  const count = (kind) => skipped.filter((line) => line.kind === kind).length;
  return {
    name: file.name,
    filter: list,
    lost: { rules: count('rule'), unreadable: count('malformed') },
  };
}

/**
 * @param {string} text
 * @param {SkippedLine[]} [skipped]
 */
function refuse(text, skipped = []) {
  say(text, 'error');
  find('#refused').append(...describeSkipped(skipped));
}

/** @param {string} text */
function say(text, className = 'aside') {
  Object.assign(find('#status'), { textContent: text, className });
  find('#refused').replaceChildren();
}
