import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { describe, it } from 'node:test';
import { ShardedFilter, StaticFilter } from 'maybeset';
import { workspace } from './support/cli.js';
import { assertGolden, GOLDEN_OPTIONS, goldenKeys } from './support/golden.js';
import { failure, range } from './support/helpers.js';
import { contentsOf, holdsAll, lines, NEW, OLD, shardFiles, sorted } from './support/shards.js';

describe('maybeset build --shards', () => {
  it('writes the golden manifest, in any key order', (t) => {
    const cli = workspace(t);
    const { seed, metadata } = GOLDEN_OPTIONS;
    const options = ['--shards=3', `--seed=${seed}`, `--metadata=${metadata}`];
    cli.ok(['build', ...options, '-o', 'a'], lines(goldenKeys()));
    cli.ok(['build', ...options, '-o', 'b/c'], lines([...goldenKeys().reverse(), ...goldenKeys()]));
    assertGolden('sharded', fs.readFileSync(cli.path('a/manifest.mset')));
    assert.deepEqual(contentsOf(cli.path('b/c')), contentsOf(cli.path('a')));
  });

  it('builds from a column, and filters records', (t) => {
    const cli = workspace(t, { 'hot.csv': 'name,id\nAda,17\n', 'all.csv': 'id,n\n16,a\n17,b\n' });
    cli.ok('build hot.csv --column id --shards 3 --rate 1e-6 -o hot');
    assert.equal(cli.ok('filter hot all.csv --column id'), 'id,n\n17,b\n');
  });

  it('makes plain static filters', (t) => {
    const cli = workspace(t);
    cli.ok('build --shards 1 --rate 0.001 -o hot', lines(OLD));
    const expected = StaticFilter.build(OLD, { falsePositiveRate: 0.001 }).toBytes();
    assert.ok(fs.readFileSync(cli.path(`hot/${shardFiles(cli.path('hot'))[0]}`)).equals(expected));
  });

  it('takes more keys than it holds in memory at once, and none', async (t) => {
    const cli = workspace(t);
    const keys = Uint32Array.from({ length: 600_000 }, (_, i) => i);
    for (const some of [keys, []]) {
      cli.ok('build --shards 7 -o hot --allow-empty', lines(some));
      const filter = await ShardedFilter.open(cli.path('hot'));
      assert.equal(filter.info().count, some.length);
      assert.ok(await holdsAll(filter, some));
    }
  });

  it('gives the same bytes when repeats are dropped along the way', (t) => {
    const keys = range(300_000, '');
    const cli = workspace(t, { 'keys.txt': lines(keys) });
    cli.ok(`build --shards 1 -o hot${' keys.txt'.repeat(4)}`);
    const shard = fs.readFileSync(cli.path(`hot/${shardFiles(cli.path('hot'))[0]}`));
    assert.ok(shard.equals(StaticFilter.build(keys).toBytes()));
  });

  it('takes --known-absent and a random seed', async (t) => {
    const cli = workspace(t, { 'absent.txt': lines(NEW) });
    cli.ok(
      'build --shards 5 --rate 0.3 --seed random --known-absent absent.txt -o hot',
      lines(OLD),
    );
    const filter = await ShardedFilter.open(cli.path('hot'));
    assert.notEqual(filter.info().seed, 0);
    assert.ok(await holdsAll(filter, OLD));
    assert.ok(!(await filter.hasMany(NEW)).includes(1));
  });

  it('refuses bad options before it writes anything', (t) => {
    const cli = workspace(t, { 'keys.txt': 'a\n' });
    for (const count of ['0', '1.5', '100001', 'many']) {
      cli.fails(`build --shards ${count} -o hot`, /--shards must be/);
    }
    cli.fails('build --shards 2 --kind bloom -o hot', /static filters/);
    cli.fails('build --shards 2 --capacity 9 -o hot', /static filters/);
    cli.fails('build --shards 2 --rate 2 -o hot', /--rate must be/);
    for (const output of ['-', 'keys.txt', 's3://bucket/hot']) {
      cli.fails(`build --shards 2 -o ${output}`, /to a folder on disk/);
    }
    assert.deepEqual(fs.readdirSync(cli.folder), ['keys.txt']);
  });
});

describe('a rebuild into the same folder', () => {
  it('keeps the set before for its readers, and removes the one before that', async (t) => {
    const cli = workspace(t);
    cli.ok('build --shards 4 -o hot', lines(OLD));
    const reader = await ShardedFilter.open(cli.path('hot'), { cacheBytes: 0 });
    cli.ok('build --shards 6 -o hot', lines(NEW));
    assert.ok(await holdsAll(reader, OLD));
    assert.ok(await holdsAll(await ShardedFilter.open(cli.path('hot')), NEW));

    cli.ok('build --shards 1 -o hot', 'a');
    assert.equal(shardFiles(cli.path('hot')).length, 6 + 1);
    await assert.rejects(reader.has(OLD[0]), failure('FETCH_FAILED', /open it again/));
  });

  it('leaves alone all that is not its own', (t) => {
    const cli = workspace(t);
    fs.mkdirSync(cli.path('hot'));
    const filter = StaticFilter.build(['a']).toBytes();
    const names = ['mine.mset', 'shard-1.mset', 'shard-00000-0123456789abcdef.mset'];
    for (const name of names) fs.writeFileSync(cli.path(`hot/${name}`), filter);
    fs.writeFileSync(cli.path('hot/shard-00001-0123456789abcdef.mset'), '');
    fs.writeFileSync(cli.path('hot/keys.txt'), lines(OLD));
    const before = contentsOf(cli.path('hot'));
    for (const count of [2, 3, 4]) cli.ok(`build hot/keys.txt --shards ${count} -o hot`);
    const after = contentsOf(cli.path('hot'));
    assert.deepEqual({ ...after, ...before }, after);

    fs.writeFileSync(cli.path('hot/manifest.mset'), filter);
    cli.fails('build --shards 2 -o hot', /manifest\.mset: .*not a list of shards/);
    assert.equal(cli.ok('query hot/manifest.mset a'), 'maybe\ta\n');
  });

  it('changes nothing if its input is bad, and mends a damaged shard', (t) => {
    const cli = workspace(t);
    cli.ok('build --shards 4 -o hot', lines(OLD));
    const before = contentsOf(cli.path('hot'));
    cli.fails('build --shards 4 -o hot', /--encoding/, Buffer.from('a\n\xff\n', 'latin1'));
    cli.fails('build missing.txt --shards 4 -o hot', /missing\.txt/);
    assert.deepEqual(contentsOf(cli.path('hot')), before);

    fs.writeFileSync(cli.path(`hot/${shardFiles(cli.path('hot'))[2]}`), 'damaged');
    cli.ok('build --shards 4 -o hot', lines(OLD));
    assert.deepEqual(contentsOf(cli.path('hot')), before);
  });
});

describe('query and info on a sharded filter', () => {
  it('answer as for a file, and fail on a damaged shard', (t) => {
    const cli = workspace(t);
    cli.ok('build --shards 4 --rate 1e-6 -o hot', lines(OLD));
    assert.equal(cli.ok('query hot old-1 x'), 'maybe\told-1\nno\tx\n');
    assert.equal(cli.ok('query hot/manifest.mset', 'x\nold-1\n'), 'no\tx\nmaybe\told-1\n');
    assert.equal(cli.run('query hot x').status, 1);
    const { kind, count, shards } = JSON.parse(cli.ok('info hot --json'));
    assert.deepEqual([kind, count, shards], ['sharded', OLD.length, 4]);

    fs.truncateSync(cli.path(`hot/${shardFiles(cli.path('hot'))[2]}`), 100);
    cli.fails('query hot', /shard-00002.*100 bytes/, lines(OLD));
    cli.fails('info hot', /shard-00002/);
    assert.match(cli.ok('info hot/manifest.mset'), /^shards +4$/m);
    cli.fails('query . x', /directory, with no manifest\.json or manifest\.mset/);
  });
});

describe('maybeset shards', () => {
  it('gives the bytes of build, however the work is divided', (t) => {
    const cli = workspace(t);
    // Some of these shards are empty.
    const keys = OLD.slice(0, 40);
    cli.ok('build --shards 30 --seed 7 --rate 0.001 --metadata m -o whole', lines(keys));
    const split = (some) => cli.ok('shards split --shards 30 --seed 7', lines(some));
    const parts = sorted(split(keys.slice(15)) + split(keys.slice(0, 20))).split('\n');
    const solve = (parity) => {
      const own = parts.filter((line) => Number.parseInt(line, 10) % 2 === parity);
      return cli.ok('shards solve --rate 0.001', lines(own));
    };
    cli.ok('shards publish --metadata m -o parts', solve(1) + solve(0));
    assert.deepEqual(contentsOf(cli.path('parts')), contentsOf(cli.path('whole')));
  });

  it('refuses lines that are lost, cut, unsorted or of another build', (t) => {
    const cli = workspace(t);
    const split = cli.ok('shards split --shards 2', lines(OLD));
    const rows = split.trimEnd().split('\n');
    const other = cli.ok('shards split --shards 2 --seed 1', lines(NEW));
    cli.fails('shards solve', /do not add up/, split);
    cli.fails('shards solve', /do not add up/, sorted(lines(rows.slice(0, 2))));
    cli.fails('shards solve', /do not add up/, sorted(lines(rows.slice(1))));
    cli.fails('shards solve', /line 1 is cut/, rows[0].slice(0, -20));
    cli.fails('shards solve', /another --shards or --seed/, sorted(split + other));
    cli.fails('shards solve missing.txt', /missing\.txt: no such file/);
    cli.fails('shards split --shards 2 --seed random', /--seed must be/);

    const solved = cli.ok('shards solve', sorted(split));
    cli.fails('shards publish -o hot', /not from "maybeset shards solve"/, split);
    cli.fails('shards publish -o hot', /shard 1 never came/, solved.split('\n')[0]);
    cli.fails('shards publish -o hot', /shard 0 came twice/, solved + solved);
    cli.fails('shards publish -o hot', /shard 0 never came/, '');
    assert.ok(!fs.existsSync(cli.path('hot/manifest.mset')));
  });
});
