// Also writes build/speed.svg, the plot in docs/performance.md.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';
import { ENGINES } from '../lib/engines.js';
import { plotSpeedups } from '../lib/plot.js';
import { heading, speedup } from '../lib/report.js';

/** For each engine of `ENGINES`. */
const TARGETS = { has: [2, 2, 2.8, 2.2], hasMany: [3.6, 4, 3.5, 3.2], other: [2, 2, 2, 2] };

/**
 * @typedef {{ label: string, ours: number, peer: number, targets?: number[] }} Row
 * @param {ReturnType<typeof import('../races/among-others.js').measure>} urls
 * @param {ReturnType<typeof import('../races/keys.js').measure>} others
 * @returns {{ main: Row[], more: Row[] }} the plot has only the main ones
 */
function rowsOf({ halfPresent: half, mostlyAbsent: absent }, others) {
  /** @param {typeof half} times */
  const queries = ({ peerTest: peer, ...times }) => [
    { label: 'StaticFilter has', ours: times.has, peer, targets: TARGETS.has },
    { label: 'BloomFilter has', ours: times.bloomHas, peer, targets: TARGETS.has },
    { label: 'StaticFilter hasMany', ours: times.hasMany, peer, targets: TARGETS.hasMany },
    { label: 'BloomFilter hasMany', ours: times.bloomHasMany, peer, targets: TARGETS.hasMany },
  ];
  const build = { ours: half.build, peer: half.peerAdd, targets: TARGETS.other };
  return {
    main: [...queries(half), { label: 'StaticFilter.build', ...build }],
    more: [
      ...queries(absent).map(({ label, ours, peer }) => ({
        label: `${label}, 99% absent`,
        ours,
        peer,
      })),
      { label: 'maybeset/reader has', ours: half.readerHas, peer: half.peerTest },
      { label: 'maybeset/reader hasMany', ours: half.readerHasMany, peer: half.peerTest },
      { label: 'StaticFilter has, 10 characters', ...others.short },
      { label: 'StaticFilter has, non-Latin URLs', ...others.nonLatin },
      {
        label: 'StaticFilter hasMany, non-Latin URLs',
        ...others.nonLatinBatch,
        targets: TARGETS.other,
      },
      { label: 'BlockedBloomFilter hasMany', ...others.blocked },
      { label: 'BlockedBloomFilter hasMany, Uint32Array', ...others.integers },
    ],
  };
}

/** @type {Map<string, Row[]>} */
const results = new Map();
for (const [column, [name, measureIn]] of ENGINES.entries()) {
  const urls = await measureIn(new URL('../races/among-others.js', import.meta.url));
  const others = await measureIn(new URL('../races/keys.js', import.meta.url));
  const { main, more } = rowsOf(urls.result, others.result);
  heading(`Speed in ${name} ${urls.version}: 1M URLs of 60 characters at 1%, half present`);
  for (const { label, ours, peer, targets } of [...main, ...more]) {
    speedup(label, ours, 'bloomfilter', peer, targets?.[column]);
  }
  results.set(`${name} ${Number.parseInt(urls.version, 10)}`, main);
}

const columns = [...results.values()];
const groups = (columns[0] ?? []).map(({ label }, index) => ({
  label,
  ratios: columns.flatMap((rows) => rows[index] ?? []).map(({ ours, peer }) => peer / ours),
}));
mkdirSync(join(root, 'build'), { recursive: true });
writeFileSync(join(root, 'build/speed.svg'), plotSpeedups([...results.keys()], groups));
