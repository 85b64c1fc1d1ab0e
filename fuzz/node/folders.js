// Published folders: a blocklist's manifest, base, patch and buckets, and a set of shards.
//
// A folder is either damaged, and must then give no wrong answer, or forged: its checksums are put
// right, so that the fields are reached.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BlocklistClient, ShardedFilter } from 'maybeset';
import * as format from '../../pkg/dist/esm/blocklist/manifest.js';
import { ShardSplitter } from '../../pkg/dist/esm/shards/splitter.js';
import { mutated, pick } from './mutate.js';
import { unlessRefused } from './refusal.js';

/** @typedef {Map<string, Uint8Array>} Folder */

const MAIN = fileURLToPath(new URL('../../pkg/dist/esm/cli/main.js', import.meta.url));
/** Only the stand-in for `fetch` knows this scheme. */
const ADDRESS = 'memory://fuzz/';
const HOSTS = Array.from({ length: 8 }, (_, i) => `bad-${i}.example`);
const LINES = [...HOSTS, '||files.example/a^', '||pages.example^', '@@||ok.pages.example^'];
const LISTED = ['bad-0.example', 'files.example/A/b', 'pages.example'];
const WORDS = [...'"\\,:-.019e\0\ufeff', ...'null true [] {} 16 17 1e999 __proto__'.split(' ')];
const ODD_VALUES = [null, true, -1, 0.5, 2, 16, 17, 2 ** 53, '', '../x', [], { toString: 0 }];

/** @type {import('./fuzzer.js').Target} */
export function folders() {
  const publish = ['blocklist', 'publish', '--rate=0.01'];
  const blocklist = written([publish, LINES.slice(1)], [publish, LINES]);
  const shards = written([['build', '--shards=3'], LISTED]);
  const manifest = { ...JSON.parse(`${blocklist.get(format.MANIFEST_FILE)}`), version: 1 };

  return async (random) => {
    const [isBlocklist, isForged] = [random(3) > 0, random(3) > 0];
    const folder = new Map(isBlocklist ? blocklist : shards);
    if (isBlocklist) folder.set(format.MANIFEST_FILE, await format.writeManifest(manifest, {}));
    const served = [...folder].filter(([name]) => !name.startsWith('keys-'));
    const [name, sound] = pick(random, served);
    const bytes = mutated(random, sound, WORDS);
    folder.set(name, isForged && name.endsWith('.mset') ? sealed(bytes) : bytes);
    if (isBlocklist && isForged) await forgeBlocklist(random, folder, name, { ...manifest });

    const check = isBlocklist ? checkBlocklist : checkShards;
    const input = {
      name,
      isForged,
      base64: Buffer.from(folder.get(name) ?? []).toString('base64'),
    };
    return { input, check: () => serving(folder, () => check(isForged)) };
  };
}

/**
 * The folder that the command line leaves, after each of `runs` on its lines.
 * @param {...[command: string[], lines: string[]]} runs
 * @returns {Folder}
 */
function written(...runs) {
  const cwd = mkdtempSync(join(tmpdir(), 'maybeset-'));
  const site = join(cwd, 'site');
  try {
    for (const [command, lines] of runs) {
      writeFileSync(join(cwd, 'list.txt'), lines.join('\n'));
      const args = [MAIN, ...command, 'list.txt', '-o', site];
      execFileSync(process.execPath, args, { cwd, stdio: 'pipe' });
    }
    const entries = readdirSync(site, { recursive: true, withFileTypes: true });
    const paths = entries.filter((e) => e.isFile()).map((e) => join(e.parentPath, e.name));
    const nameOf = (/** @type {string} */ path) => relative(site, path).replaceAll('\\', '/');
    return new Map(paths.sort().map((path) => [nameOf(path), readFileSync(path)]));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * `file` with the length and the checksum of a container.
 * @param {Buffer} file
 */
function sealed(file) {
  if (file.length < 16) return file;
  file.writeUInt32LE(file.length, 4);
  // A key's hash with the seed 0 is the same function as the checksum.
  const hasher = new ShardSplitter(1, 0n);
  file.set(hasher.addMany([file.subarray(0, -8)]).split().hashes, file.length - 8);
  hasher.free();
  return file;
}

/**
 * Has the rest of `folder` vouch for its file `name`.
 * @param {import('./mutate.js').Random} random
 * @param {Folder} folder
 * @param {string} name
 * @param {format.Manifest} manifest
 */
async function forgeBlocklist(random, folder, name, manifest) {
  const bytes = folder.get(name) ?? new Uint8Array();
  let odd = {};
  if (name === format.MANIFEST_FILE) {
    const field = pick(random, ['maybeset', 'version', 'base', 'patch', 'buckets', 'prefixBits']);
    odd = { [field]: pick(random, ODD_VALUES) };
    if (!(Object.values(odd)[0] instanceof Object)) Object.assign(manifest, odd);
  } else if (name.startsWith('base-')) {
    manifest.base = await format.sha256(bytes);
    if (random(2)) manifest.patch = null;
    folder.set(format.baseFile(manifest.base), bytes);
  } else if (name.startsWith('patch-')) {
    manifest.patch = await format.sha256(bytes);
    folder.set(format.patchFile(manifest.patch), bytes);
  } else {
    const seal = Buffer.from(await format.bucketSeal(manifest, 0, bytes), 'hex');
    folder.set(name, Buffer.concat([bytes, seal]));
  }
  folder.set(format.MANIFEST_FILE, await format.writeManifest(manifest, odd));
}

/**
 * @param {Folder} folder
 * @param {() => Promise<boolean>} work
 */
async function serving(folder, work) {
  const { fetch } = globalThis;
  globalThis.fetch = async (url) => {
    const body = /** @type {BodyInit | undefined} */ (folder.get(`${url}`.slice(ADDRESS.length)));
    return new Response(body, { status: body ? 200 : 404 });
  };
  try {
    return await work();
  } finally {
    globalThis.fetch = fetch;
  }
}

/** @param {boolean} isForged */
async function checkBlocklist(isForged) {
  const client = await unlessRefused(() => BlocklistClient.open(ADDRESS));
  if (!client) return false;
  client.info().publishedAt.toISOString();
  for (const url of LISTED) {
    const verdict = await client.verify(url);
    assert.ok(isForged || verdict !== 'safe', 'damage made a listed URL safe');
  }
  assert.equal(await client.refresh(), false);
  client.free();
  return true;
}

/** @param {boolean} isForged */
async function checkShards(isForged) {
  const filter = await unlessRefused(() => ShardedFilter.open(ADDRESS));
  if (!filter) return false;
  assert.ok(filter.info().falsePositiveRate <= 1);
  const answers = [...((await unlessRefused(() => filter.hasMany(LISTED))) ?? [])];
  for (const key of LISTED) answers.push(Number(await unlessRefused(() => filter.has(key))));
  assert.ok(isForged || !answers.includes(0), 'damage lost a key');
  await unlessRefused(() => filter.verify());
  filter.free();
  return true;
}
