import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import {
  BitcoinBloomFilter,
  BloomFilter,
  GuavaBloomFilter,
  PartitionedBloomFilter,
  RedisBloomFilter,
  SparkBloomFilter,
  StaticFilter,
} from 'maybeset';
import { failure, range, serve } from './support/helpers.js';

describe('fetch', () => {
  const bytes = StaticFilter.build(['a']).toBytes();

  it('passes init on', async (t) => {
    const origin = await serve(t, ({ headers }, response) =>
      response.end(headers.key ? bytes : ''),
    );
    assert.ok((await StaticFilter.fetch(new URL(origin), { headers: { key: '1' } })).has('a'));
    await assert.rejects(StaticFilter.fetch(origin), failure('CORRUPT_DATA', /0 bytes/));
    const aborted = StaticFilter.fetch(origin, { signal: AbortSignal.abort() });
    await assert.rejects(aborted, (error) => error.cause.name === 'AbortError');
  });

  it('reports the status, and keeps secrets out of the message', async (t) => {
    const origin = await serve(t, (_, response) => response.writeHead(404).end('<html>'));
    const expected = failure('FETCH_FAILED', /^cannot fetch http:[/.:\d]+\/list@2\.mset .*404/);
    await assert.rejects(StaticFilter.fetch(`${origin}/list@2.mset?token=secret`), expected);
    const withPassword = StaticFilter.fetch(origin.replace('//', '//user:secret@'));
    await assert.rejects(withPassword, failure('FETCH_FAILED', /^(?!.*secret)/));
  });

  it('gives the status, and the start of a body that is text', async (t) => {
    const body = `{\n  "error": "the token \u001b[31mexpired",${' "more": 1,'.repeat(100)}`;
    const origin = await serve(t, ({ url }, response) =>
      response.writeHead(403, { 'content-type': url.slice(1) }).end(body),
    );
    const refusal = (type) => StaticFilter.fetch(`${origin}/${type}`).catch((error) => error);
    const [text, image] = [await refusal('application/json'), await refusal('image/png')];
    assert.deepEqual([text.code, text.status, image.status], ['FETCH_FAILED', 403, 403]);
    assert.match(text.message, /403\) { "error": "the token \[31mexpired", "more".{1,200}$/);
    assert.match(image.message, /403\)$/);
    const unanswered = StaticFilter.fetch(origin, { signal: AbortSignal.abort() });
    await assert.rejects(unanswered, (error) => !('status' in error));
  });

  it('leaves out of that body what it repeats of the query, and nothing else', async (t) => {
    const origin = await serve(t, ({ url }, response) =>
      response
        .writeHead(403, { 'content-type': 'application/xml' })
        .end(
          `<?xml version="1.0"?><Error>#1: ${url} has the bad token s3cret/+</Error> s3cret%2F%2B`,
        ),
    );
    const error = await StaticFilter.fetch(`${origin}/a?v=1&t=s3cret%2F%2B#x`).catch((e) => e);
    assert.doesNotMatch(inspect(error), /s3cret/);
    assert.match(error.message, /<\?xml version="1.0"\?><Error>#1: \/a +has the bad token \.\.\.</);
  });

  it('does not wait for the body of a refusal that stalls or breaks', async (t) => {
    const origin = await serve(t, ({ url }, response) => {
      response.writeHead(503, { 'content-type': 'text/plain' }).flushHeaders();
      if (url === '/breaks') setTimeout(() => response.destroy(), 50);
    });
    for (const path of ['stalls', 'breaks']) {
      await assert.rejects(StaticFilter.fetch(`${origin}/${path}`), {
        status: 503,
        message: /503/,
      });
    }
  });

  it('unpacks a .gz, whether or not the server declares it', async (t) => {
    const bytes = StaticFilter.build(['ada']).toBytes();
    const origin = await serve(t, ({ url }, response) => {
      if (url === '/latest') return response.writeHead(302, { location: '/2.mset.gz' }).end();
      if (url.includes('declared')) response.setHeader('content-encoding', 'gzip');
      response.end(gzipSync(bytes).subarray(0, url.includes('cut') ? -9 : undefined));
    });
    for (const name of ['hot.mset.gz', 'hot.mset.gz?v=1', 'declared.mset.gz', 'latest']) {
      assert.deepEqual((await StaticFilter.fetch(`${origin}/${name}`)).toBytes(), bytes);
    }
    await assert.rejects(
      StaticFilter.fetch(`${origin}/cut.mset.gz`),
      failure('CORRUPT_DATA', /\.gz/),
    );
  });

  /** A stand-in for `fetch` that gives `file` in pieces of `size` bytes. */
  function inPieces(t, file, size) {
    t.mock.reset();
    t.mock.method(globalThis, 'fetch', async () => {
      const starts = Array.from({ length: Math.ceil(file.length / size) }, (_, i) => i * size);
      return new Response(ReadableStream.from(starts.map((at) => file.slice(at, at + size))));
    });
  }
  const memoryBytes = (filter) => filter.handle.keys.memory.buffer.byteLength;

  it('gives the same result as fromBytes, however the body is cut up', async (t) => {
    const file = StaticFilter.build(range(3000)).toBytes();
    for (const size of [1, 7, 8, 100, file.length]) {
      inPieces(t, file, size);
      assert.deepEqual((await StaticFilter.fetch('x')).toBytes(), file);
      for (const wrong of [file.subarray(0, -1), Uint8Array.of(...file, 0), file.subarray(1)]) {
        inPieces(t, wrong, size);
        const error = await StaticFilter.fetch('x').catch((thrown) => thrown);
        // It stops at a wrong magic, and so may count fewer bytes.
        const message = RegExp(error.message.replace(/^these \d+/, ''));
        assert.throws(() => StaticFilter.fromBytes(wrong), failure('CORRUPT_DATA', message));
      }
    }
  });

  it('keeps downloads apart that run at once, while memory grows', async (t) => {
    const files = [1, 2, 3].map((n) => StaticFilter.build(range(100_000 * n)).toBytes());
    const origin = await serve(t, async ({ url }, response) => {
      const file = files[url.slice(1)];
      for (let at = 0; at < file.length; at += 9000) {
        await new Promise((resolve) => response.write(file.subarray(at, at + 9000), resolve));
        StaticFilter.build([]).has('k'.repeat(10 * at));
      }
      response.end();
    });
    const filters = await Promise.all(files.map((_, i) => StaticFilter.fetch(`${origin}/${i}`)));
    assert.deepEqual(
      filters.map((filter) => filter.toBytes()),
      files,
    );
  });

  it('takes room for a file once, and none for a false length or after a failure', async (t) => {
    const small = new BloomFilter({ capacity: 1 });
    const forged = Buffer.alloc(2 ** 16, small.toBytes());
    forged.writeUInt32LE(2 ** 30, 4);
    inPieces(t, forged, 1000);
    for (let i = 0; i < 100; i++)
      await assert.rejects(BloomFilter.fetch('x'), failure('CORRUPT_DATA'));
    assert.ok(memoryBytes(small) < 2 ** 22, `${memoryBytes(small)} bytes`);

    // Of another kind, since making one of this kind would take room too.
    const large = new PartitionedBloomFilter({ capacity: 13_000_000 }).toBytes();
    inPieces(t, large, 2 ** 16);
    for (let i = 0; i < 3; i++) await assert.rejects(BloomFilter.fetch('x'), failure('WRONG_KIND'));
    assert.ok(memoryBytes(small) < 1.25 * large.length, `${memoryBytes(small)} bytes`);
  });

  it('stops at a wrong magic or past the declared length, in each format', async (t) => {
    const java = { capacity: 100, keyType: 'string' };
    const samples = [
      [StaticFilter, bytes],
      [GuavaBloomFilter, new GuavaBloomFilter(java).toBytes(), { keyType: 'string' }],
      ...[1, 2].map((version) => [
        SparkBloomFilter,
        new SparkBloomFilter({ ...java, version }).toBytes(),
        { keyType: 'string' },
      ]),
      [BitcoinBloomFilter, new BitcoinBloomFilter({ capacity: 100 }).toBytes()],
      [RedisBloomFilter, new RedisBloomFilter({ capacity: 100 }).toBytes()],
    ];
    for (const [type, file, options] of samples) {
      inPieces(t, file, 5);
      assert.deepEqual((await type.fetch('x', options)).toBytes(), file);
      for (const start of [file, new Uint8Array(1)]) {
        let pieces = 0;
        const pull = (stream) => stream.enqueue(pieces++ ? new Uint8Array(2 ** 14) : start);
        t.mock.reset();
        t.mock.method(globalThis, 'fetch', async () => new Response(new ReadableStream({ pull })));
        await assert.rejects(type.fetch('x', options), {
          name: 'MaybesetError',
          code: /CORRUPT|VERSION/,
        });
        assert.ok(pieces < 8, `${type.name}: ${pieces} pieces`);
      }
    }
  });

  it('unpacks little more of a .gz than the file in it declares', async (t) => {
    const small = new PartitionedBloomFilter({ capacity: 1 });
    const before = memoryBytes(small);
    const packed = gzipSync(Buffer.concat([small.toBytes(), Buffer.alloc(2 ** 26)]));
    inPieces(t, packed, packed.length);
    await assert.rejects(
      PartitionedBloomFilter.fetch('x.gz'),
      failure('CORRUPT_DATA', /should have/),
    );
    assert.ok(memoryBytes(small) - before < 2 ** 22);
  });

  it('tells a damaged .gz from a connection that breaks during one', async (t) => {
    const packed = gzipSync(StaticFilter.build(range(3000)).toBytes());
    const origin = await serve(t, ({ url }, response) => {
      if (url === '/damaged.gz')
        return response.end(Buffer.from(packed).fill(0, packed.length - 8));
      response.write(packed.subarray(0, 2000), () => setTimeout(() => response.destroy(), 20));
    });
    await assert.rejects(
      StaticFilter.fetch(`${origin}/damaged.gz`),
      failure('CORRUPT_DATA', /\.gz/),
    );
    await assert.rejects(StaticFilter.fetch(`${origin}/breaks.gz`), failure('FETCH_FAILED'));
  });

  it('reports a connection that breaks', async (t) => {
    const origin = await serve(t, (_, response) => {
      response.writeHead(200, { 'content-length': bytes.length });
      response.write(bytes.subarray(0, 20), () => response.destroy());
    });
    await assert.rejects(StaticFilter.fetch(origin), failure('FETCH_FAILED'));
  });

  it('refuses a huge download without reading it', async (t) => {
    const origin = await serve(t, (_, response) => {
      response.writeHead(200, { 'content-length': 2 ** 34 }).flushHeaders();
    });
    await assert.rejects(StaticFilter.fetch(origin), failure('TOO_LARGE'));
  });
});
