import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';

const REPORT_PEAK = `import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/**
 * Runs Node, discarding what it prints.
 * @param {string[]} args
 * @returns {{ seconds: number, peakMegabytes: number }} wall time, and peak resident memory
 */
export function measureNode(args) {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, [preload, ...args], {
    cwd: root,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  const peakMegabytes = (Number(String(output[3])) * 1024) / 1e6;
  return { seconds: (performance.now() - start) / 1000, peakMegabytes };
}

/**
 * The same for the command line.
 * @param {string[]} args
 */
export function measureCommand(args) {
  return measureNode([join(root, 'pkg/dist/node/cli.js'), ...args]);
}
