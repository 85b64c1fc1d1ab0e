import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UrlBlocklist } from 'maybeset';
import { downloadBytes } from '../../scripts/lib/bundle.js';
import { root } from '../../scripts/lib/shell.js';
import { measureInChromium } from '../lib/engines.js';
import { figure, heading } from '../lib/report.js';
import { median } from '../lib/timing.js';
import { urls } from '../lib/urls.js';
import { measure } from '../races/blocklist.js';

const folder = process.env.REAL_LISTS;
const FEEDS = [
  'domains.txt',
  'urls.txt',
  'hosts.txt',
  'adblock.txt',
  'dnsmasq.conf',
  'wildcard.txt',
  'badware.txt',
];

/** @param {string} name */
function readFeed(name) {
  const lines = readFileSync(join(folder ?? '', name), 'utf8').split('\n');
  return lines.filter((line) => /^[^#!]/.test(line));
}

/** @type {[string, string[]][]} */
const feeds = folder
  ? FEEDS.map((name) => [name, readFeed(name)])
  : [
      ['generated hosts', urls(190_000, 1).map((url) => new URL(url).host)],
      ['generated pages', urls(20_000, 1)],
    ];
const hosts = feeds[0]?.[1] ?? [];

heading(`Size at 1e-6${folder ? '' : ' (set REAL_LISTS to use real feeds)'}`);
for (const [name, lines] of feeds) {
  const list = UrlBlocklist.build(lines);
  const { count, byteLength } = list.info();
  const popular = folder ? readFeed('popular-domains.txt').filter((site) => list.has(site)) : [];
  const beside = `${count} entries, ${list.skipped.length} skipped; popular: ${popular.join(' ') || 'none'}`;
  const target = lines === hosts ? { atMost: 24 } : {};
  figure(name, (8 * byteLength) / count, 'bits an entry', { ...target, beside });
}

heading('A patch for 1% added and 1% removed');
for (const [name, lines] of feeds) {
  const [before, now] = [0, 1].map((left) => lines.filter((_, i) => i % 100 !== left));
  const changes = 2 * Math.floor(lines.length / 100);
  const { length } = UrlBlocklist.build(before ?? []).createPatch(before ?? [], now ?? []);
  const beside = `${changes} changes, ${(length / changes).toFixed(2)} bytes each`;
  figure(name, length, 'bytes', { atMost: 4 * changes + 300, beside });
}

/**
 * @param {string} engine
 * @param {ReturnType<typeof measure>} times
 */
function report(engine, { parse, unlisted, neighbours }) {
  heading(
    `has(url) in ${engine}, as a multiple of new URL(url), which takes ${parse.toFixed(0)} ns`,
  );
  figure('An unlisted URL', unlisted / parse, 'times', { atMost: 3 });
  figure('One on a host with listed pages', neighbours / parse, 'times', { atMost: 3 });
}
report('Node', measure());
const { version, result } = await measureInChromium(
  new URL('../races/blocklist.js', import.meta.url),
);
report(`Chromium ${version}`, result);

heading(
  'Rules on one host, each with an exception: the time for one must not grow with their number',
);
/** @type {[string, (i: number) => string[]][]} */
const SHAPES = [
  ['directories', (i) => [`||a.example/u${i}/`, `@@||a.example/u${i}/ok^`]],
  ['patterns', (i) => [`||a.example/*/u${i}/`, `@@||a.example/*/u${i}/ok*.html`]],
];
/** @param {() => unknown} work */
function milliseconds(work) {
  const once = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return median(Array.from({ length: 5 }, once));
}
for (const [shape, pair] of SHAPES) {
  for (const count of [1500, 15_000]) {
    const lines = Array.from({ length: count }, (_, i) => pair(i)).flat();
    const directory = shape === 'patterns' ? 'x/' : '';
    const pages = Array.from(
      { length: 3000 },
      (_, i) => `https://a.example/${directory}u${(i * 7) % count}/${i % 2 ? 'ok' : 'no'}/a.html`,
    );
    const list = UrlBlocklist.build(lines);
    const query = (1000 * milliseconds(() => list.hasMany(pages))) / pages.length;
    const beside = `${query.toFixed(1)} µs a query`;
    figure(
      `${count} ${shape}`,
      milliseconds(() => UrlBlocklist.build(lines).free()),
      'ms to build',
      { beside },
    );
  }
}

heading('Malformed feeds: four times the text must take about four times as long, not sixteen');
const STARTS = ['', '1.2.3.4', 'http://a.example/', 'address=/', 'zone "a" {', '@ SOA a. b. (\n'];
const PIECES = [...' .:/,;|"&%1#', ' 1', '&amp;', '%25', 'a.', ' in'];
/** @type {[string, (size: number) => string[][]][]} */
const MALFORMED = [
  [
    'Lines that repeat one piece',
    (size) =>
      STARTS.flatMap((start) => PIECES.map((piece) => [`${start}${piece.repeat(size)}x y`])),
  ],
  [
    'A zone that never opens',
    (size) => [['zone "a.example"', ...Array(size).fill('type master; notify no;')]],
  ],
];
for (const [name, feedsOf] of MALFORMED) {
  const [short = 0, long = 0] = [feedsOf(25_000), feedsOf(100_000)].map((lists) =>
    milliseconds(() => {
      for (const lines of lists) UrlBlocklist.build(lines).free();
    }),
  );
  figure(name, long / short, 'times', { atMost: 8, beside: `${long.toFixed(0)} ms` });
}

heading(`Bytes to first answer in a new process: ${hosts.length} entries, wasm compile included`);
const FIRST_ANSWER = `import { readFileSync } from 'node:fs';
  import { UrlBlocklist } from 'maybeset';
  const bytes = readFileSync(0);
  const start = performance.now();
  UrlBlocklist.fromBytes(bytes).has('https://www.example.test/');
  console.log(performance.now() - start);`;
const options = { cwd: root, input: UrlBlocklist.build(hosts).toBytes() };
const run = () =>
  execFileSync(process.execPath, ['--input-type=module', '-e', FIRST_ANSWER], options);
figure('UrlBlocklist', median(Array.from({ length: 9 }, () => Number(run()))), 'ms', {
  atMost: 20,
});

heading('Download: bundled, minified and gzipped, wasm included');
figure('UrlBlocklist', downloadBytes(`export { UrlBlocklist } from 'maybeset'`), 'bytes');
