// The code samples of the README and the manual, and a project in which they can run.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { StaticFilter } from 'maybeset';
import { root } from '../../scripts/lib/shell.js';
import { childEnv, MAIN } from '../node/support/cli.js';
import { range, temporaryFolder } from '../node/support/helpers.js';
import { parquetFile, TYPES } from '../node/support/parquet.js';

const manual = readdirSync(join(root, 'docs'), { recursive: true });
export const PAGES = [
  'README.md',
  ...manual.filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`),
];

/** The fenced blocks of a page. */
export function blocksOf(page) {
  const blocks = readFileSync(join(root, page), 'utf8').matchAll(/^ *```(.*)\n([\s\S]*?)^ *```/gm);
  return Array.from(blocks, ([, language, code]) => ({ language, code }));
}

/** Those that are not marked as plain text. */
export function samplesOf(page) {
  return blocksOf(page).filter(({ language }) => !['text', 'json'].includes(language));
}

/** Turns `value; // 42` into a check, where the comment opens with a literal. */
export function withChecks(code) {
  const claim =
    /^(?!const |let )(\S.*); \/\/ (true|false|undefined|\d+|'[^']*'|\[.*\]|\{.*\})(?=$|[:,;] )/gm;
  const check = `function check(...values) {
    const [actual, claimed] = values.map((value) => JSON.stringify(value));
    if (actual !== claimed) throw new Error(actual + ' is not ' + claimed);
  }`;
  return `${code.replace(claim, 'check($1, $2); //')}\n${check}`;
}

const userId = [BigInt64Array.of(9007199254740993n).buffer];
const events = (rowGroups) => parquetFile(TYPES.int64, rowGroups, { name: 'user_id' });

/** What the samples take a reader to have. */
const FILES = {
  'domains.txt': 'bad.example\n',
  'more.txt.gz': gzipSync('worse.example\n'),
  'hot.mset': StaticFilter.build(['bad.example'], { falsePositiveRate: 0.001 }).toBytes(),
  'monday.txt': 'ada\n',
  'tuesday.txt': 'grace\n',
  'ids.txt.gz': gzipSync(range(5000, '').join('\n')),
  'keys-1.txt': range(5000, '').join('\n'),
  'customers.csv': 'name,email\nAda,ada@mail.example\n',
  'events.jsonl.gz': gzipSync('{"user":{"email":"ada@mail.example"}}\n'),
  'events/friday.parquet': events([userId, []]),
  'events/monday.parquet': events([[], [], userId]),
};

/** A folder with those files, where the package is installed. */
export function project(t) {
  const folder = temporaryFolder(t);
  const placed = (name) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    return join(folder, name);
  };
  for (const [name, content] of Object.entries(FILES)) writeFileSync(placed(name), content);
  symlinkSync(root, placed('node_modules/maybeset'));
  symlinkSync(MAIN, placed('node_modules/.bin/maybeset'));
  return folder;
}

/** Rejects unless every command of `script` succeeds, and resolves to what they print. */
export async function shell(folder, script, env) {
  const PATH = [join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const options = { cwd: folder, env: childEnv({ PATH, ...env }) };
  const running = promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script], options);
  running.child.stdin.end();
  return (await running).stdout;
}

/** Runs the commands of a `console` block, and asserts that they print the rest of it. */
export async function checkSession(folder, code, env) {
  const commands = code.match(/(?<=^\$ ).*/gm).join('\n');
  assert.equal(await shell(folder, commands, env), code.replace(/^\$ .*\n/gm, ''));
}
