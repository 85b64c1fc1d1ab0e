import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync, inflateRawSync } from 'node:zlib';
import {
  BloomFilter,
  GuavaBloomFilter,
  ScalableBloomFilter,
  SeenSet,
  StaticFilter,
} from 'maybeset';
import { open, save } from 'maybeset/node';
import { StaticFilter as Reader } from 'maybeset/reader';
import { failure, range, temporaryFolder } from './support/helpers.js';

const read = (path) => new Uint8Array(fs.readFileSync(path));

/** Runs `script` with the package's exports, and returns what it prints. */
function inNewProcess(script) {
  const input = `import { BloomFilter } from 'maybeset';
    import { open, save } from 'maybeset/node';
    ${script}`;
  const cwd = import.meta.dirname;
  const options = { input, cwd, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

describe('save and open', () => {
  const filter = StaticFilter.build(range(100));

  it('take a file of many parts and tables, packed or not', async (t) => {
    const large = new ScalableBloomFilter({ capacity: 200_000, falsePositiveRate: 1e-9 });
    large.addMany(Uint32Array.from({ length: 1_500_000 }, (_, i) => i));
    const bytes = Buffer.from(large.toBytes());
    assert.ok(bytes.length > 2 ** 23);
    for (const [name, unpack] of Object.entries({ 'a.mset': Buffer.from, 'a.gz': gunzipSync })) {
      const path = join(temporaryFolder(t), name);
      await save(large, pathToFileURL(path));
      assert.ok(unpack(fs.readFileSync(path)).equals(bytes));
      assert.ok(bytes.equals((await open(pathToFileURL(path))).toBytes()));
    }
  });

  it('pack many pieces as one gzip member, which is all that browsers read', async (t) => {
    const path = join(temporaryFolder(t), 'a.gz');
    const large = new BloomFilter({ capacity: 3e6 });
    const [bytes, saved] = [large.toBytes(), save(large, path)];
    large.add('too late');
    await saved;
    assert.ok(inflateRawSync(read(path).subarray(10)).equals(bytes));
  });

  it('save what only toBytes can write', async (t) => {
    const path = join(temporaryFolder(t), 'a');
    const guava = new GuavaBloomFilter({ capacity: 10, keyType: 'string' });
    for (const structure of [Reader.fromBytes(filter.toBytes()), guava]) {
      await save(structure, path);
      assert.deepEqual(read(path), structure.toBytes());
    }
  });

  it('save what toBytes gives, whatever a subclass overrides', async (t) => {
    const path = join(temporaryFolder(t), 'a');
    for (const type of [BloomFilter, SeenSet]) {
      class Sealed extends type {
        toBytes() {
          return super.toBytes().reverse();
        }
      }
      class Terse extends type {
        info() {
          return { count: super.info().count };
        }
      }
      for (const structure of [new Sealed({ capacity: 10 }), new Terse({ capacity: 10 })]) {
        await save(structure, path);
        assert.deepEqual(read(path), structure.toBytes());
      }
    }
  });

  it('save a SeenSet of several parts, after deletes and expiry', async (t) => {
    const path = join(temporaryFolder(t), 'a');
    let time = Date.now();
    const options = { capacity: 1e6, falsePositiveRate: 1e-9, ttl: 3_600_000, now: () => time };
    const seen = new SeenSet(options);
    seen.addMany(range(1000));
    time += 0.6 * options.ttl;
    seen.addMany(Uint32Array.from({ length: 1_100_000 }, (_, i) => i));
    for (let key = 0; key < 1000; key++) seen.delete(key);
    time += 0.6 * options.ttl;
    await save(seen, path);
    const file = fs.readFileSync(path);
    assert.ok(file.length > 2 ** 22 && file.equals(seen.toBytes()), `${file.length} bytes`);
  });

  it('save it as it was at the call, and leave the latest of several', async (t) => {
    const folder = temporaryFolder(t);
    const visited = new BloomFilter({ capacity: 100 });
    const empty = visited.toBytes();
    const saves = [save(visited, join(folder, 'first'))];
    saves.push(save(new BloomFilter({ capacity: 2e7 }), join(folder, 'latest')));
    visited.add('a');
    saves.push(save(visited, join(folder, 'latest')));
    visited.free();
    await Promise.all(saves);
    assert.deepEqual(read(join(folder, 'first')), empty);
    assert.equal((await open(join(folder, 'latest'))).has('a'), true);
    assert.deepEqual(fs.readdirSync(folder), ['first', 'latest']);
  });

  it('keep permissions and links', async (t) => {
    const folder = temporaryFolder(t);
    const [link, target] = [join(folder, 'link'), join(folder, 'target')];
    fs.symlinkSync('target', link);
    await save(filter, link);
    fs.chmodSync(target, 0o662);
    await save(filter, link);
    assert.ok(fs.lstatSync(link).isSymbolicLink());
    assert.equal(fs.statSync(target).mode & 0o777, 0o662);
    assert.deepEqual(read(target), filter.toBytes());
  });

  it('save where the path led at the call', async (t) => {
    const folder = temporaryFolder(t);
    fs.mkdirSync(join(folder, 'deep/deeper'), { recursive: true });
    // The system takes `shortcut/..` for `deep`, where `path.resolve` would drop both.
    fs.symlinkSync('deep/deeper', join(folder, 'shortcut'));
    fs.symlinkSync('shortcut/../linked', join(folder, 'link'));
    inNewProcess(`process.chdir(${JSON.stringify(folder)});
      const paths = ['plain', 'link', 'shortcut/../direct'];
      const saves = paths.map((path) => save(new BloomFilter({ capacity: 1 }), path));
      process.chdir('deep/deeper');
      await Promise.all(saves);`);
    assert.deepEqual(fs.readdirSync(folder), ['deep', 'link', 'plain', 'shortcut']);
    assert.deepEqual(fs.readdirSync(join(folder, 'deep')), ['deeper', 'direct', 'linked']);
  });

  it('do without syncing a folder where that cannot be done, but report a failing disk', async (t) => {
    const path = join(temporaryFolder(t), 'a');
    const handle = await fs.promises.open(import.meta.dirname);
    await handle.close();
    let code = 'EINVAL';
    t.mock.method(Object.getPrototypeOf(handle), 'sync', () => Promise.reject({ code }));
    await save(filter, path);
    assert.deepEqual(read(path), filter.toBytes());
    code = 'EIO';
    await assert.rejects(save(filter, path), { code });
  });

  it('sync the file before it takes its place, and then its folder', (t) => {
    const path = JSON.stringify(join(temporaryFolder(t), 'a'));
    const stdout = inNewProcess(`import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { fsync } = fs;
      const note = (what) => console.log(what, fs.existsSync(${path}));
      fs.fsync = (...args) => (note('file'), fsync(...args));
      Object.getPrototypeOf(await fs.promises.open('.')).sync = async () => note('folder');
      syncBuiltinESMExports();
      await save(new BloomFilter({ capacity: 1 }), ${path});`);
    assert.equal(stdout, 'file false\nfolder true\n');
  });

  it('leave the old file, and nothing else, when saving fails', async (t) => {
    const folder = temporaryFolder(t);
    const path = join(folder, 'a');
    await save(filter, path);
    const freed = new BloomFilter({ capacity: 1 });
    freed.free();
    await assert.rejects(save(freed, path), failure('DISPOSED'));
    await assert.rejects(save(path, filter), failure('INVALID_OPTION', /a structure/));
    await assert.rejects(save(filter), failure('INVALID_OPTION', /path/));
    const loop = join(temporaryFolder(t), 'loop');
    fs.symlinkSync('loop', loop);
    await assert.rejects(save(filter, loop), { code: 'ELOOP' });
    await assert.rejects(save(filter, folder), { code: 'EISDIR' });
    for (const missing of ['missing/a', 'missing/']) {
      await assert.rejects(save(filter, join(folder, missing)), { code: 'ENOENT' });
    }

    // A limit on the size of files stands in for a full disk.
    const script = `process.on('SIGXFSZ', () => {});
      const [{ BloomFilter }, { save }] = [require('maybeset'), require('maybeset/node')];
      save(new BloomFilter({ capacity: 1e7 }), process.argv[1]).catch((e) => console.log(e.code))`;
    const limited = ['-c', 'ulimit -f 100; "$@"', 'sh', process.execPath, '-e', script, path];
    assert.equal(String(execFileSync('sh', limited, { cwd: import.meta.dirname })), 'EFBIG\n');

    assert.deepEqual([fs.readdirSync(folder), read(path)], [['a'], filter.toBytes()]);
  });

  it('refuse what is no whole file, with the cause', async (t) => {
    const path = join(temporaryFolder(t), 'a');
    await assert.rejects(open(path), { code: 'ENOENT' });
    await assert.rejects(open(7), failure('INVALID_OPTION', /path/));
    for (const [content, expected] of [
      ['', failure('CORRUPT_DATA', /0 bytes are not/)],
      [filter.toBytes().subarray(0, 50), failure('CORRUPT_DATA', /read 50 bytes/)],
      [filter.createPatch(range(100), []), failure('WRONG_KIND', /applyPatch/)],
    ]) {
      fs.writeFileSync(path, content);
      await assert.rejects(open(path), expected);
    }
    fs.truncateSync(path, 2 ** 30 + 1);
    await assert.rejects(open(path), failure('TOO_LARGE'));
  });

  it('stop unpacking a .gz at a wrong magic, or past the declared length', async (t) => {
    const path = join(temporaryFolder(t), 'a.gz');
    for (const start of [filter.toBytes(), Buffer.from('<html>')]) {
      // Its end is cut off, so a reader that got that far would report that instead.
      fs.writeFileSync(
        path,
        gzipSync(Buffer.concat([start, Buffer.alloc(2 ** 24)])).subarray(0, -9),
      );
      await assert.rejects(open(path), failure('CORRUPT_DATA', /should have|not a maybeset file/));
    }
  });

  it('refuse a .gz that is cut or not packed, as they do any damaged file', async (t) => {
    const path = join(temporaryFolder(t), 'a.gz');
    await assert.rejects(open(path), { code: 'ENOENT' });
    for (const content of ['', gzipSync(filter.toBytes()).subarray(0, -5), filter.toBytes()]) {
      fs.writeFileSync(path, content);
      await assert.rejects(open(path), failure('CORRUPT_DATA', /gzip/));
    }
  });

  it('hold no second copy', async (t) => {
    const path = join(temporaryFolder(t), 'a');
    const bytes = 2 ** 27;
    inNewProcess(
      `await save(new BloomFilter({ bits: ${8 * bytes}, hashes: 1 }), ${JSON.stringify(path)})`,
    );
    const stdout = inNewProcess(`const before = process.memoryUsage.rss();
      let peak = 0;
      const measure = () => (peak = Math.max(peak, process.memoryUsage.rss() - before));
      const filter = await open(${JSON.stringify(path)});
      measure();
      await Promise.all([save(filter, ${JSON.stringify(path)}), measure()]);
      console.log(peak);`);
    assert.ok(Number(stdout) > bytes && Number(stdout) < 1.4 * bytes, stdout);
  });
});
