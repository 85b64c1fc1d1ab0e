import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { generatePrivateKey, signerOf } from '../../../pkg/dist/esm/publisher/private-key.js';
import { host, hosts } from './blocklist.js';
import { childEnv, MAIN } from './cli.js';
import { temporaryFolder } from './helpers.js';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** Hosts, which serve as the keys of a filter too. */
export const COMMON = hosts(600);

export async function keyPair() {
  const sign = await generatePrivateKey();
  return { sign, publicKey: (await signerOf(sign)).publicKey };
}

/** Each client, with its publisher. `holds` rejects or is `'unconfirmed'` where it cannot tell. */
export const KINDS = [
  {
    Client: FilterClient,
    command: ['publish', '--rate=1e-8'],
    publish: (keys, options) => publish(keys, { falsePositiveRate: 1e-8, ...options }),
    holds: async (client, key) => client.has(key),
  },
  {
    Client: ShardedFilter,
    command: ['publish', '--rate=1e-8', '--shards=2'],
    publish: (keys, options) => publish(keys, { falsePositiveRate: 1e-8, shards: 2, ...options }),
    holds: (client, key) => client.has(key),
  },
  {
    Client: BlocklistClient,
    command: ['blocklist', 'publish'],
    publish: publishBlocklist,
    holds: async (client, key) => {
      const verdict = await client.verify(key);
      return verdict === 'unconfirmed' ? verdict : verdict === 'listed';
    },
  },
];

/** Runs `work` with the clock `offset` milliseconds ahead. */
export async function withClock(t, offset, work) {
  const { now } = Date;
  const clock = t.mock.method(Date, 'now', () => now() + offset);
  return work().finally(() => clock.mock.restore());
}

/** Sets environment variables until the test `t` ends. A test may call it once. */
export function withEnv(t, variables) {
  for (const [name, value] of Object.entries(variables)) {
    const before = process.env[name];
    process.env[name] = value;
    t.after(() =>
      before === undefined
        ? delete process.env[name]
        : Object.assign(process.env, { [name]: before }),
    );
  }
}

/** The size of each file in `folder`, by its path there. */
export function filesIn(folder) {
  const all = readdirSync(folder, { recursive: true }).map((name) => [
    name,
    statSync(join(folder, name)),
  ]);
  return new Map(all.filter(([, stats]) => stats.isFile()).map(([name, { size }]) => [name, size]));
}

/** `manifest` with other fields, and a checksum that is right for them. */
export function edited(manifest, changes) {
  const { checksum: _, signatures, ...fields } = { ...JSON.parse(manifest), ...changes };
  const text = JSON.stringify(fields).slice(0, fields.maybeset === 2 ? undefined : -1);
  return JSON.stringify({
    ...fields,
    checksum: createHash('sha256').update(text).digest('hex'),
    signatures,
  });
}

/** A signed folder of `kind` on a loopback server. Each version has `COMMON` and one more key. */
export async function signedSite(t, kind) {
  const scratch = temporaryFolder(t);
  const out = join(scratch, 'lists');
  const { sign, publicKey } = await keyPair();
  const site = await host(t, { read: (file) => readFileSync(join(out, file.split('?')[0])) });
  let copies = 0;
  return Object.assign(site, {
    scratch,
    out,
    sign,
    publicKey,
    publish: (key, options) => kind.publish([...COMMON, key], { out, sign, ...options }),
    open: (options) => kind.Client.open(site.url, { publicKey, ...options }),
    /** A `tamper` that serves the folder as it is now. */
    snapshot() {
      const copy = join(scratch, `copy-${copies++}`);
      cpSync(out, copy, { recursive: true });
      return (file) => readFileSync(join(copy, file));
    },
  });
}

/** Runs the command line without blocking this process, which may be serving it. */
export function runAsync(args, { node = [], env, ...rest } = {}) {
  const options = { ...rest, env: childEnv(env) };
  return promisify(execFile)(process.execPath, [...node, MAIN, ...args], options).catch(
    (failure) => failure,
  );
}
