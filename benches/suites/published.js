// What the clients of signed folders download. It counts bodies, before any compression.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FilterClient, ShardedFilter } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { generatePrivateKey, signerOf } from '../../pkg/dist/esm/publisher/private-key.js';
import { figure, heading } from '../lib/report.js';
import { urls } from '../lib/urls.js';

const ORIGIN = 'memory://bench';
const folder = mkdtempSync(join(tmpdir(), 'maybeset-'));
const sign = await generatePrivateKey();
/** @type {number[]} */
const sizes = [];
const options = {
  publicKey: (await signerOf(sign)).publicKey,
  /** @param {string} url */
  async fetch(url) {
    const body = readFileSync(join(folder, url.slice(ORIGIN.length)));
    sizes.push(body.length);
    return new Response(body);
  },
};

async function measureRefresh() {
  heading('A refresh, for 100 keys added and 100 removed of 100,000');
  const [keys, out] = [urls(100_100, 1), join(folder, 'hot')];
  await publish(keys.slice(0, 100_000), { out, sign });
  const client = await FilterClient.open(`${ORIGIN}/hot`, options);
  await publish(keys.slice(100), { out, sign });
  sizes.length = 0;
  await client.refresh();
  const [manifest = 0, patch = 0] = sizes.splice(0);
  figure('Manifest and patch', manifest + patch, 'bytes', {
    atMost: 3000,
    beside: `the patch is ${patch}`,
  });
}

async function measureFirstAnswer() {
  heading('Before a first answer, less the shard itself, at 100,000 shards');
  await publish(urls(1_000_000, 1), { out: join(folder, 'large'), sign, shards: 100_000 });
  await (await ShardedFilter.open(`${ORIGIN}/large`, options)).has('some key');
  const [manifest = 0, bucket = 0] = sizes.splice(0);
  figure('Manifest and bucket', manifest + bucket, 'bytes', { atMost: 24_000 });
}

async function measureBlocklistUpdate() {
  heading("A blocklist's update, for 1% added and 1% removed of 100,000");
  const [entries, out] = [urls(101_000, 1), join(folder, 'list')];
  const sizesByName = () => {
    const all = readdirSync(out, { recursive: true, withFileTypes: true });
    const paths = all
      .filter((each) => each.isFile())
      .map((each) => join(each.parentPath, each.name));
    return new Map(paths.map((path) => [path, statSync(path).size]));
  };
  /** @param {Iterable<[string, number]>} files */
  const bytesOf = (files) => [...files].reduce((sum, [, size]) => sum + size, 0);
  await publishBlocklist(entries.slice(0, 100_000), { out, sign });
  const before = sizesByName();
  await publishBlocklist(entries.slice(1000), { out, sign });
  const added = [...sizesByName()].filter(([path]) => !before.has(path));
  figure('New files', added.length, 'files', { atMost: 32 });
  figure('Their size', bytesOf(added), 'bytes', {
    atMost: Math.floor(bytesOf(before) / 20),
    beside: `the folder had ${bytesOf(before)}`,
  });
}

try {
  await measureRefresh();
  await measureBlocklistUpdate();
  await measureFirstAnswer();
} finally {
  rmSync(folder, { recursive: true });
}
