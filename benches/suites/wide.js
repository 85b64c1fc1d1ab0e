// Every class and job beside its obvious alternative, to find the worst gaps. Each figure comes from a
// few short runs, so it is rough. `WIDE=Seen npm run bench -- wide` runs what has that in its name.

import { execFileSync } from 'node:child_process';
import { measureInChromium } from '../lib/engines.js';
import { heading, speedup } from '../lib/report.js';
import { race } from '../lib/timing.js';
import { urls } from '../lib/urls.js';
import { CLASSES } from '../races/wide/classes.js';
import { commands, FOLDERS } from '../races/wide/folders.js';
import { SHAPES, SIZES } from '../races/wide/lanes.js';

/** @typedef {import('../races/wide/lanes.js').Row} Row */

const WORST_SHOWN = 12;
const COLUMNS = SIZES.flatMap((size) => Object.keys(SHAPES).map((shape) => `${shape} ${size}`));
const races = new URL('../races/wide/', import.meta.url);
const isChosen = (/** @type {string} */ name) => new RegExp(process.env.WIDE ?? '').test(name);

/**
 * In a process of its own, since the classes share code that slows down once it has seen them all.
 * @param {string} name
 * @returns {Row[]}
 */
function measureAlone(name) {
  const input = `import { CLASSES } from '${races}classes.js';
    import { FOLDERS } from '${races}folders.js';
    import { measureSubject } from '${races}lanes.js';
    console.log(JSON.stringify(await measureSubject('${name}', { ...CLASSES, ...FOLDERS }.${name})));`;
  return JSON.parse(String(execFileSync(process.execPath, ['--input-type=module'], { input })));
}

/**
 * @param {string} place
 * @param {Row[]} rows
 */
function report(place, rows) {
  /** @type {(label: string, cells: string[], peer: string) => void} */
  const line = (label, cells, peer) =>
    console.log(`  ${label.padEnd(38)}${cells.map((cell) => cell.padStart(9)).join('')}  ${peer}`);
  heading(`In ${place}: times as fast as the alternative, with ${SIZES.join(' and then ')} keys`);
  line(
    '',
    SIZES.flatMap(() => Object.keys(SHAPES)),
    '',
  );
  const averages = rows.map(({ label, peer, cells }) => {
    const ratios = COLUMNS.map((column) => cells[column]).map((c) => c && c.theirs / c.ours);
    line(
      label,
      ratios.map((ratio) => ratio?.toFixed(2) ?? ''),
      peer,
    );
    const all = Object.values(cells);
    /** @param {'ours' | 'theirs'} side */
    const geometricMean = (side) =>
      all.reduce((product, cell) => product * cell[side] ** (1 / all.length), 1);
    return { label, peer, ours: geometricMean('ours'), theirs: geometricMean('theirs') };
  });
  heading(`The worst gaps in ${place}, over all sizes and shapes`);
  averages.sort((a, b) => a.theirs / a.ours - b.theirs / b.ours);
  for (const { label, ours, peer, theirs } of averages.slice(0, WORST_SHOWN)) {
    speedup(label, ours, peer, theirs);
  }
}

const names = Object.keys({ ...CLASSES, ...FOLDERS }).filter(isChosen);
if (names.length > 0) report('Node', names.flatMap(measureAlone));
if (isChosen('Chromium')) {
  report('Chromium', (await measureInChromium(new URL('classes.js', races))).result);
}
for (const count of isChosen('commands') ? [1000, 2_000_000] : []) {
  heading(`Commands on ${count.toLocaleString('en-US')} URLs, beside a script with bloomfilter`);
  for (const { label, ...contenders } of commands(urls(count, 1))) {
    const { ours, theirs } = race(contenders, count, 3);
    speedup(label, ours, 'the script', theirs);
  }
}
