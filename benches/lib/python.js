import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { usePythonPackage } from '../../scripts/lib/python.js';
import { root } from '../../scripts/lib/shell.js';
import { queriesFor, urls } from './urls.js';

/**
 * Runs benches/races/python.py on 1M URLs, and on the first 10,000.
 * @typedef {Record<'query' | 'build' | 'bits', Record<string, number>>} Results
 * @returns {{ large: Results, small: Results, history: number }}
 */
export function measureInPython() {
  usePythonPackage();
  const folder = mkdtempSync(join(tmpdir(), 'maybeset-'));
  try {
    const members = urls(1_000_000, 1);
    const paths = [members, queriesFor(members)].map((keys, index) => {
      const path = join(folder, `${index}.txt`);
      writeFileSync(path, keys.join('\n'));
      return path;
    });
    const script = join(root, 'benches/races/python.py');
    return JSON.parse(execFileSync('python', [script, ...paths], { encoding: 'utf8' }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
