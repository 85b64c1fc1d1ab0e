// The one suite that needs Rust, which it installs.

import { execFileSync } from 'node:child_process';
import { useRust } from '../../scripts/lib/rust.js';
import { root } from '../../scripts/lib/shell.js';
import { figure, heading, speedup } from '../lib/report.js';

useRust();
const printed = execFileSync('cargo', ['bench', '--quiet', '--locked', '--bench=native'], {
  cwd: root,
  encoding: 'utf8',
});
const lines = printed.split('\n').map((line) => line.split('\t'));
/** @param {string} name */
const of = (name) => Number(lines.find(([each]) => each === name)?.[1]);

heading('Native BlockedBloomFilter: 1M URLs at 1%, half of the queries present, the same hash');
speedup('insert', of('blockedFill'), 'fastbloom', of('fastbloomFill'), 0.9);
speedup('contains', of('blockedQuery'), 'fastbloom', of('fastbloomQuery'), 1);
speedup('contains_hash', of('blockedProbe'), 'fastbloom', of('fastbloomProbe'), 1);

heading('Native StaticFilter: the same keys at 1/256');
const saved = 100 * (1 - of('staticBytes') / of('xorfBytes'));
figure("Smaller than xorf's BinaryFuse8 by", saved, '%', { atLeast: 10 });
speedup('build', of('staticBuild'), 'xorf', of('xorfBuild'), 0.8);
speedup('contains', of('staticQuery'), 'xorf', of('xorfQuery'));
speedup('contains_hashes, with hashing', of('staticBatch'), 'xorf', of('xorfBatch'), 0.9);
speedup('contains_hash', of('staticProbe'), 'xorf', of('xorfProbe'));

heading('Native BinaryFuseFilter: likewise');
speedup('build', of('fuseBuild'), 'xorf', of('xorfBuild'), 1);
speedup('contains', of('fuseQuery'), 'xorf', of('xorfQuery'), 1);
speedup('contains_hashes, with hashing', of('fuseBatch'), 'xorf', of('xorfBatch'), 1);
