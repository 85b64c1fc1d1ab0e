// `scan`, beside what an adopter would write: linkify-it, and a lookup for each link that it finds.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LinkifyIt } from 'linkify-it';
import { BlocklistClient } from 'maybeset';
import { publishBlocklist } from 'maybeset/node';
import { scan } from 'maybeset/scan';
import { downloadBytes } from '../../scripts/lib/bundle.js';
import { SETTINGS } from '../lib/messages.js';
import { figure, heading } from '../lib/report.js';
import { median } from '../lib/timing.js';
import { urls } from '../lib/urls.js';

const PEER = 'linkify-it and lookup';
const MESSAGE_BYTES = 10_240;
const LONGEST_TEXT = 1_000_000;
const PROSE = 'We met on Monday, and agreed that the plan (the second one) is ready. ';
const CHINESE = '我们星期一开会，大家都同意第二个计划。';

const folder = process.env.REAL_LISTS;
const listed = folder
  ? (readFileSync(join(folder, 'urls.txt'), 'utf8').match(/^[^#\s]+/gm) ?? [])
  : urls(20_000, 1);
const out = mkdtempSync(join(tmpdir(), 'maybeset-'));
process.on('exit', () => rmSync(out, { recursive: true }));
await publishBlocklist(listed, { out });
const client = await BlocklistClient.open(out);
const linkify = new LinkifyIt({ fuzzyLink: true, fuzzyIP: true, fuzzyEmail: false, urlAuth: true });

/** @typedef {(text: string) => Promise<{ verdict: string }[]>} Scanner */

/** @type {Scanner} */
const ours = (text) => scan(client, text);

/** @type {Scanner} */
async function peer(text) {
  const lookups = [];
  for (const { url } of linkify.match(text) ?? []) {
    lookups.push(await client.lookup(url).catch(() => ({ verdict: 'invalid' })));
  }
  return lookups;
}

/** @param {Scanner} scanner @param {string[]} texts */
async function countMissed(scanner, texts) {
  let found = 0;
  for (const text of texts) {
    if ((await scanner(text)).some(({ verdict }) => verdict === 'listed')) found++;
  }
  return texts.length - found;
}

/** @param {Scanner} scanner @param {string} text @param {number} rounds */
async function milliseconds(scanner, text, rounds) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await scanner(text).catch((error) => error.code === 'TOO_LARGE' || Promise.reject(error));
    times.push(performance.now() - start);
  }
  return median(times);
}

/** @param {string} filler @param {number} count @param {string} setting */
function message(filler, count, setting) {
  const links = urls(count, 2).map((url) => `${SETTINGS[setting]?.(url)} `);
  const room = MESSAGE_BYTES - Buffer.byteLength(links.join(''));
  const repeats = Math.ceil(room / count / Buffer.byteLength(filler));
  return links.map((link) => filler.repeat(repeats) + link).join('');
}

heading('A message of 10 KB, whose links are not listed');
for (const [label, text] of Object.entries({
  'Prose with 10 links': message(PROSE, 10, 'a sentence'),
  'Chinese with 10 links': message(CHINESE, 10, 'Chinese text'),
  'HTML with 10 Safe Links': message(PROSE, 10, 'Safe Links'),
  'HTML with 50 links': message(PROSE, 50, 'HTML'),
})) {
  const beside = `${PEER} ${(await milliseconds(peer, text, 1001)).toFixed(2)} ms`;
  figure(label, await milliseconds(ours, text, 1001), 'ms', { atMost: 1, beside });
}

heading('Hostile texts of a million characters, scanned or refused');
for (const unit of [
  'a.',
  'a.co,',
  'http://',
  'http://a.co/(',
  'http://a.co/?u=',
  '&amp;',
  '例.',
  'a-',
  'href="//',
  '例.中国',
  'a.co\\n',
  '1.1.1.1-',
]) {
  const fill = (/** @type {number} */ length) => unit.repeat(Math.floor(length / unit.length));
  const beside = `a tenth of it: ${(await milliseconds(ours, fill(LONGEST_TEXT / 10), 3)).toFixed(0)} ms`;
  figure(unit, await milliseconds(ours, fill(LONGEST_TEXT), 3), 'ms', { beside });
}

heading(`Missed, of ${listed.length} ${folder ? 'real' : 'generated'} listed URLs`);
for (const [label, setting] of Object.entries(SETTINGS)) {
  const texts = listed.map(setting);
  const beside = `${PEER} ${await countMissed(peer, texts)}`;
  const missed = await countMissed(ours, texts);
  figure(label, missed, 'missed', { atMost: Math.floor(0.005 * texts.length), beside });
}

heading('The code, gzipped');
figure('maybeset/scan', downloadBytes(`export * from 'maybeset/scan'`), 'bytes');
