import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';

const REPORT_PEAK = `import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/**
 * Runs Node.
 * @param {string[]} args
 * @param {number | 'ignore'} stdout
 * @returns {{ seconds: number, peakMegabytes: number }} wall time, and peak resident memory
 */
export function measureNode(args, stdout = 'ignore') {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, [preload, ...args], {
    cwd: root,
    stdio: ['ignore', stdout, 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  const peakMegabytes = (Number(String(output[3])) * 1024) / 1e6;
  return { seconds: (performance.now() - start) / 1000, peakMegabytes };
}

/**
 * The same for the command line.
 * @param {string[]} args
 * @param {number} [stdout]
 */
export function measureCommand(args, stdout) {
  return measureNode([join(root, 'pkg/dist/node/cli.js'), ...args], stdout);
}
