// Threads change how long a command takes, and nothing else.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { publish } from 'maybeset/node';
import { randomSource } from '../../benches/lib/urls.js';
import { LargeFile } from '../../pkg/dist/esm/cli/records/large-file.js';
import { splitInThreads } from '../../pkg/dist/esm/cli/records/parallel.js';
import { createSplitter } from '../../pkg/dist/esm/cli/records/splitter.js';
import { Threads } from '../../pkg/dist/esm/cli/threads.js';
import { split } from '../../pkg/dist/esm/records/records.js';
import { bytesOf, MAIN, workspace } from './support/cli.js';
import { range, temporaryFolder } from './support/helpers.js';

const table = (settings) => ({
  table: {
    ...{ delimiter: ',', index: 1, width: 2, line: 2, names: ['id', 'url'] },
    ...{ isSole: false, hasQuotes: true, doubtsQuotes: false, isFeed: false, ...settings },
  },
});
const ROWS = [
  '1,a.example',
  '2,"b,é"',
  '3',
  '',
  ',',
  'id,url',
  '4,"c\n5,d\r\n"',
  `6,${'e'.repeat(90)}`,
];
/** A format, records that it takes, and some that it may refuse, by what came before. */
const FORMATS = {
  lines: [{ maxLineBytes: undefined }, ['a', ' é😀 ', '', 'b'.repeat(90)], ['\0']],
  CSV: [table(), ROWS, ['7,"open', '8,too,wide', 'url,other', 'url,x.example', 'name,url']],
  'CSV with words for keys': [table(), ['1,a.b', '3,c.d'], ['2,word', 'url,other']],
  'a table that may not quote': [
    table({ doubtsQuotes: true }),
    ['1,a', '2,"b"', '3'],
    ['4,"two\nlines"', '5,"e\n6,f"'],
  ],
  'CSV with numbers': [
    { ...table({ doubtsQuotes: true }), numbers: true },
    [...ROWS.slice(0, 6), '4,1000.0', '5,"-1.5e3"', '6,007'],
    ['7,1e999', 'url,other', '4,"two\nlines"', '5,"e\n6,f"'],
  ],
  JSON: [{ field: 'a' }, ['{"a":1.0}', '{"a":"é"}', '{}', '', '{"a":\r2}'], ['{"a":']],
};

/** All that a caller can learn from `batches`. */
async function outcomeOf(batches) {
  const all = { text: '', records: [], keys: [], hashes: '' };
  try {
    for await (const { text, spans, lines, keyless, keys, hashes } of batches) {
      const bytes = Buffer.from(text).toString('latin1');
      all.text += bytes;
      for (const [i, line] of lines.entries()) {
        all.records.push([line, bytes.slice(spans[2 * i], spans[2 * i + 1]), keyless.includes(i)]);
      }
      all.keys.push(...Array.from(keys, (key) => Buffer.from(key).toString()));
      all.hashes += Buffer.from(hashes).toString('hex');
    }
  } catch ({ message }) {
    return { ...all, message };
  }
  return all;
}

async function* batchesOf(path, settings, chunkBytes, threads) {
  const [file, splitter] = [
    new LargeFile(path, chunkBytes),
    createSplitter(settings.format, settings.seeds),
  ];
  try {
    if (threads) yield* splitInThreads(splitter, settings, file, threads);
    for await (const chunk of file.chunks()) yield* split(splitter, chunk, false);
    yield* split(splitter, new Uint8Array(), true);
  } finally {
    await threads?.close();
    file.close();
    splitter.free();
  }
}

describe('a file that is split in threads has the same records and errors', () => {
  for (const [index, [name, [format, sound, doubtful]]] of Object.entries(FORMATS).entries()) {
    it(name, async (t) => {
      const path = join(temporaryFolder(t), 'records');
      const next = randomSource(index);
      const pick = (items) => items[(next() >>> 8) % items.length];
      const settings = { format, seeds: index % 2 ? [] : [1n, 2n] };
      const outcomes = new Set();
      for (let round = 0; round < 12; round++) {
        const record = () => pick(round % 3 && next() % 97 === 0 ? doubtful : sound);
        const lines = Array.from(
          { length: 400 },
          () => record() + pick(['\n', '\n', '\r\n', '\r']),
        );
        writeFileSync(path, lines.join(''));
        const expected = await outcomeOf(batchesOf(path, settings, 2 ** 20));
        const threads = new Threads('splitAhead', 2);
        assert.deepEqual(
          await outcomeOf(batchesOf(path, settings, 17 + 13 * round, threads)),
          expected,
        );
        outcomes.add(expected.message === undefined);
      }
      assert.equal(outcomes.size, 2, 'some files are sound, and some are refused');
    });
  }
});

describe('a file of over 64 MiB', () => {
  const keys = range(1_100_000, `https://long.example/${'x'.repeat(36)}/`);
  const rows = keys.map((key, i) => (i % 1000 ? `${i},${key}\r\n` : `"${i}\n",${key}\n`));
  const csv = `id,url\n${rows.join('')}`;

  it('is filtered in order, and its lines are counted', (t) => {
    const isKept = (_, i) => i % 250 === 0;
    const hot = keys.filter(isKept);
    const cli = workspace(t, {
      hot: bytesOf(hot),
      'hot.txt': hot.join('\n'),
      'a.csv': `${csv}short\n`,
    });
    const expected = `id,url\n${rows.filter(isKept).join('')}`;
    for (const flags of ['', '--exact hot.txt']) {
      const { stdout, stderr } = cli.run(`filter hot a.csv --column url ${flags}`);
      assert.ok(stdout === expected, stderr);
      assert.match(stderr, /line 1101102 has no key \(records without one: 1 of 1,100,001\)/);
    }
    writeFileSync(cli.path('a.csv'), csv.replace('\n900001,', '\n900001,too,'));
    cli.fails('filter hot a.csv --column url', /the row at line 900904 has more fields/);
  });

  it('is read on one thread if no more are allowed', (t) => {
    const cli = workspace(t, { hot: bytesOf(keys.slice(0, 3)), 'a.csv': csv });
    const run = (flags, MAYBESET_THREADS) =>
      spawnSync(
        process.execPath,
        [...flags, MAIN, 'filter', 'hot', 'a.csv', '--column=url', '-c'],
        {
          cwd: cli.folder,
          env: { ...process.env, MAYBESET_THREADS },
          encoding: 'utf8',
        },
      );
    const permission = ['--permission', '--experimental-permission'].find((flag) =>
      process.allowedNodeEnvironmentFlags.has(flag),
    );
    assert.equal(run([permission, '--allow-fs-read=*']).stdout, '3\n');
    assert.equal(run([], '1').stdout, '3\n');
    assert.match(run([], 'many').stderr, /MAYBESET_THREADS must be a whole number/);
  });

  it('is checked for ids that are written as floats, and read with --numbers', (t) => {
    const ids = keys.map((_, i) => i);
    const cli = workspace(t, {
      'a.csv': `url,id\n${keys.map((key, i) => `${key},${i}.0\n`).join('')}`,
    });
    cli.fails('build a.csv --column id -o one', /line 2, "0.0" may be/);
    cli.ok('build a.csv --column id --numbers -o one');
    assert.ok(readFileSync(cli.path('one')).equals(bytesOf(ids, 0.01)));
  });

  it('builds the bytes that the library builds', async (t) => {
    const cli = workspace(t, { 'a.csv': csv });
    cli.ok('build a.csv --column url -o one');
    assert.ok(readFileSync(cli.path('one')).equals(bytesOf(keys, 0.01)));

    cli.ok('build a.csv --column url --shards 5 -o built');
    await publish(keys, { out: cli.path('published'), shards: 5 });
    const shardsIn = (folder) =>
      readdirSync(cli.path(folder))
        .filter((file) => file.startsWith('shard-'))
        .sort()
        .map((file) => readFileSync(cli.path(join(folder, file))));
    assert.equal(shardsIn('built').length, 5);
    assert.deepEqual(shardsIn('built'), shardsIn('published'));
  });
});
