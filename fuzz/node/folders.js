// Published folders of every kind and format: their manifests, bases, patches, buckets and shards.
//
// A folder is either damaged, and must then give no wrong answer, or forged: its hashes are put right,
// so that the fields are reached. A client that has the public key takes a forgery for damage.

import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { generatePrivateKey, signerOf } from '../../pkg/dist/esm/publisher/private-key.js';
import { forge } from './forge.js';
import { mutated, pick } from './mutate.js';
import { unlessRefused } from './refusal.js';

/** @typedef {import('./forge.js').Folder} Folder */
/** @typedef {typeof BlocklistClient | typeof FilterClient | typeof ShardedFilter} ClientClass */

/** Only the stand-in for `fetch` knows this scheme. */
const ADDRESS = 'memory://host/fuzz/';
const HOSTS = Array.from({ length: 200 }, (_, i) => `bad-${i}.example`);
const RULES = ['||files.example/a^', '||pages.example^', '@@||ok.pages.example^'];
const LISTED = ['bad-1.example', 'files.example/A/b', 'pages.example'];
const WORDS = [...'"\\,:-.019e\0\ufeff', ...'null true [] {} 16 17 1e999 __proto__'.split(' ')];

const sign = await generatePrivateKey();
const { publicKey } = await signerOf(sign);
const KEYS = [...HOSTS, ...LISTED];

/** @type {[ClientClass, Folder, string[]][]} Each with some of what it holds. */
const SAMPLES = [
  [
    BlocklistClient,
    await published((more, to) => publishBlocklist({ a: HOSTS, b: [...RULES, ...more] }, to)),
    LISTED,
  ],
  [FilterClient, await published((more, to) => publish([...KEYS, ...more], to)), LISTED],
  [
    FilterClient,
    await published((more, to) => publish([...KEYS, ...more], { ...to, confirm: true })),
    LISTED,
  ],
  [FilterClient, await published((_, to) => publish(KEYS, { ...to, kind: 'exact-set' })), LISTED],
  [ShardedFilter, await published((_, to) => publish(KEYS, { ...to, shards: 3 })), LISTED],
  [BlocklistClient, fixture('blocklist-0.1.0'), ['bad-1.example', 'pages.example']],
  [ShardedFilter, fixture('shards-0.1.0'), ['key-1', 'key-2', 'key-3']],
];

/** @type {import('./fuzzer.js').Target} */
export function folders() {
  return (random) => {
    const [Client, sample, members] = pick(random, SAMPLES);
    const [folder, isForged, hasKey] = [new Map(sample), random(3) > 0, random(4) === 0];
    const served = [...folder].filter(([name]) => !/^(?:keys|state|hashes|dropped)-/.test(name));
    const manifests = served.filter(([name]) => name.startsWith('manifest'));
    const [name, sound] = pick(random, random(3) ? served : manifests);
    folder.set(name, mutated(random, sound, WORDS));
    if (isForged) forge(random, folder, name, sample);

    const base64 = Buffer.from(folder.get(name) ?? []).toString('base64');
    const input = { client: Client.name, name, isForged, hasKey, base64 };
    return { input, check: () => check(Client, folder, members, isForged && !hasKey, hasKey) };
  };
}

/**
 * The folder that `run` leaves after a first version, and a second with one more key.
 * @param {(more: string[], options: { out: string, sign: string, folderName: string }) => Promise<unknown>} run
 */
async function published(run) {
  const out = mkdtempSync(join(tmpdir(), 'maybeset-'));
  try {
    for (const more of [[], ['new.example']]) await run(more, { out, sign, folderName: 'fuzz' });
    return readFolder(out);
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** @param {string} name */
function fixture(name) {
  return readFolder(fileURLToPath(new URL(`../../tests/node/fixtures/${name}`, import.meta.url)));
}

/**
 * @param {string} root
 * @returns {Folder}
 */
function readFolder(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((e) => e.isFile()).map((e) => join(e.parentPath, e.name));
  const nameOf = (/** @type {string} */ path) => relative(root, path).replaceAll('\\', '/');
  return new Map(paths.sort().map((path) => [nameOf(path), readFileSync(path)]));
}

/**
 * @param {ClientClass} Client
 * @param {Folder} folder
 * @param {string[]} members
 * @param {boolean} mayLie
 * @param {boolean} hasKey
 */
async function check(Client, folder, members, mayLie, hasKey) {
  /** @param {string} url */
  async function fetch(url) {
    const body = /** @type {BodyInit | undefined} */ (folder.get(url.slice(ADDRESS.length)));
    return new Response(body, { status: body ? 200 : 404 });
  }
  const options = { fetch, ...(hasKey && { publicKey }) };
  const client = await unlessRefused(async () => Client.open(ADDRESS, options));
  if (!client) return false;
  const { falsePositiveRate, publishedAt, expiresAt } = client.info();
  assert.ok(falsePositiveRate <= 1 && !`${publishedAt}${expiresAt}`.includes('Invalid'));

  const answers = [...((await unlessRefused(async () => client.hasMany(members))) ?? [])];
  if (client instanceof ShardedFilter) await unlessRefused(() => client.verify());
  if (client instanceof FilterClient) {
    for (const key of members)
      answers.push(+((await unlessRefused(() => client.confirm(key))) ?? true));
  }
  if (client instanceof BlocklistClient) {
    for (const { verdict } of await client.lookupMany(members)) answers.push(+(verdict !== 'safe'));
  }
  assert.ok(mayLie || !answers.includes(0), 'a member was lost');
  assert.equal(await client.refresh(), false);
  client.free();
  return true;
}
