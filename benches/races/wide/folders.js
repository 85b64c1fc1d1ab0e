// Publishing, the clients of published folders, and the commands that read many keys.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { root } from '../../../scripts/lib/shell.js';
import { peerOf, queries } from './classes.js';

/** @typedef {import('./lanes.js').Key} Key */
/** @typedef {import('./lanes.js').Subject} Subject */

const scratch = mkdtempSync(join(tmpdir(), 'maybeset-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const newFolder = () => mkdtempSync(join(scratch, 'out-'));

/**
 * @param {Key[]} keys
 * @param {{ shards?: number }} [options]
 */
async function published(keys, options) {
  const out = newFolder();
  await publish(keys, { out, ...options });
  return out;
}

/** @param {unknown} value */
const saveJson = (value) =>
  writeFileSync(join(scratch, 'peer.json'), JSON.stringify(value), { flush: true });

/** @type {Record<string, Subject>} */
export const FOLDERS = {
  FilterClient: {
    peer: 'bloomfilter',
    async jobs(members) {
      const [client, peer] = [await FilterClient.open(await published(members)), peerOf(members)];
      return {
        publish: { ours: published, theirs: (keys) => saveJson(peerOf(keys)) },
        ...queries(client, (key) => peer.test(key)),
      };
    },
  },
  ShardedFilter: {
    peer: 'bloomfilter',
    async jobs(members) {
      const client = await ShardedFilter.open(await published(members, { shards: 16 }));
      const peer = peerOf(members);
      /** @param {Key[]} keys */
      const theirs = (keys) => keys.filter((key) => peer.test(key));
      /** @param {Key[]} keys */
      async function ours(keys) {
        for (const key of keys) await client.has(key);
      }
      return {
        has: { ours, theirs, asks: true },
        hasMany: { ours: (keys) => client.hasMany(keys), theirs, asks: true },
      };
    },
  },
  BlocklistClient: {
    peer: 'URL and a Set',
    shapes: ['URL'],
    async jobs(members) {
      const out = newFolder();
      await publishBlocklist(members, { out });
      const set = new Set(members);
      return queries(await BlocklistClient.open(out), (url) => set.has(new URL(url).href));
    },
  },
};

const PEER_SCRIPT = `import { BloomFilter } from 'bloomfilter';
  import { readFileSync, writeFileSync } from 'node:fs';
  const [job, path] = process.argv.slice(1);
  const lines = readFileSync(0, 'utf8').split('\\n');
  if (job === 'build') {
    const filter = BloomFilter.withTargetError(lines.length, 0.01);
    for (const line of lines) filter.add(line);
    writeFileSync(path, JSON.stringify(filter));
  } else {
    const filter = BloomFilter.fromJSON(readFileSync(path, 'utf8'));
    const answer = (line) => (filter.test(line) ? 'maybe\\t' : 'no\\t') + line;
    const out = job === 'query' ? lines.map(answer) : lines.filter((line) => filter.test(line));
    writeFileSync(1, out.join('\\n'));
  }`;

/**
 * Whole processes, with the keys on standard input.
 * @returns {{ label: string, ours(): unknown, theirs(): unknown }[]}
 * @param {Key[]} keys
 */
export function commands(keys) {
  const input = Buffer.from(keys.join('\n'));
  /** @param {string[]} args */
  const node = (...args) =>
    execFileSync(process.execPath, args, { cwd: root, input, stdio: ['pipe', 'ignore', 'pipe'] });
  const [file, json] = [join(scratch, 'keys.mset'), join(scratch, 'keys.json')];
  const folder = newFolder();
  const sharded = newFolder();
  const lanes = {
    'build --kind bloom': ['build', '--kind=bloom', '-o', file],
    'build --shards 16': ['build', '--shards=16', '-o', sharded],
    build: ['build', '-o', file],
    publish: ['publish', '--out', folder],
    query: ['query', file],
    filter: ['filter', file],
    'filter, by a published folder': ['filter', folder],
    'filter, by shards': ['filter', sharded],
  };
  return Object.entries(lanes).map(([label, [job = '', ...args]]) => ({
    label,
    ours: () => node('pkg/dist/node/cli.js', job, ...args),
    theirs: () =>
      node('--input-type=module', `--eval=${PEER_SCRIPT}`, job.replace('publish', 'build'), json),
  }));
}
