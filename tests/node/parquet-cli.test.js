// tests/interop checks this command on files of DuckDB's and Spark's.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { workspace } from './support/cli.js';
import { parquetFile, TYPES } from './support/parquet.js';

const hex = (text) => Buffer.from(text, 'hex');
const NAMES = parquetFile(TYPES.string, [['ada'], ['grace', ''], ['ada', 'é']]);

describe('maybeset parquet', () => {
  it('lists the row groups that may hold a value, and exits 1 if there are none', (t) => {
    const { ok, run } = workspace(t, { a: NAMES, b: NAMES, none: parquetFile(TYPES.string, []) });
    assert.equal(ok('parquet a none b --column Id ada'), 'a\t0\na\t2\nb\t0\nb\t2\n');
    assert.equal(ok('parquet a --column ID é'), 'a\t2\n');
    assert.equal(ok(['parquet', 'a', '--column', 'Id', '']), 'a\t1\n');
    const { status, stdout } = run('parquet a none --column Id Ada');
    assert.deepEqual([status, stdout], [1, '']);
  });

  it('takes a binary value by --hex, and never as mangled text', (t) => {
    const files = {
      a: parquetFile(TYPES.binary, [[], [hex('ff00fe')]]),
      n: parquetFile(TYPES.int32, []),
    };
    const { ok, fails } = workspace(t, files);
    assert.equal(ok('parquet a --column Id --hex FF00fe'), 'a\t1\n');
    // What Node makes of an argument that is not UTF-8.
    fails('parquet a --column Id \ufffd', /not UTF-8.*--hex/);
    fails('parquet a --column Id --hex ff0', /pairs of hexadecimal digits/);
    fails('parquet n --column Id --hex 01', /not binary/);
  });

  it('asks for --hex if a binary value is written with escapes', (t) => {
    const text = String.raw`\xFF\x01`;
    const { ok, fails } = workspace(t, {
      binary: parquetFile(TYPES.binary, [[hex('ff01')], [text]]),
      fixed: parquetFile(TYPES.fixed, []),
      string: parquetFile(TYPES.string, [[text]]),
    });
    for (const file of ['binary', 'fixed']) {
      fails(`parquet ${file} --column Id ${text}`, /--hex ff01 .* --hex 5c7846465c783031$/m);
    }
    assert.equal(ok('parquet binary --column Id --hex ff01'), 'binary\t0\n');
    assert.equal(ok('parquet binary --column Id --hex 5c7846465c783031'), 'binary\t1\n');
    assert.equal(ok(`parquet string --column Id ${text}`), 'string\t0\n');
  });

  it('encodes integers and UUIDs as Parquet does', (t) => {
    const cases = [
      ['int32', '-2', 'feffffff'],
      ['int64', '9007199254740993', '0100000000002000'],
      ['uint64', '18446744073709551614', 'feffffffffffffff'],
      ['uuid', '00112233-4455-6677-8899-AABBCCDDEEFF', '00112233445566778899aabbccddeeff'],
    ];
    for (const [type, value, stored] of cases) {
      const { ok } = workspace(t, { a: parquetFile(TYPES[type], [[], [hex(stored)]]) });
      assert.equal(ok(`parquet a --column Id -- ${value}`), 'a\t1\n', type);
    }
  });

  it('takes fixed-length binary of the right length', (t) => {
    const { ok, fails } = workspace(t, { a: parquetFile(TYPES.fixed, [['EUR'], [hex('ff00fe')]]) });
    assert.equal(ok('parquet a --column Id EUR'), 'a\t0\n');
    assert.equal(ok('parquet a --column Id --hex ff00fe'), 'a\t1\n');
    fails('parquet a --column Id ff00fe', /values of 3 bytes, and "ff00fe" has 6 as text.*--hex/);
    fails('parquet a --column Id --hex ff00', /values of 3 bytes, and "ff00" has 2$/m);
  });

  it('lists every row group for NaN, and says why', (t) => {
    const { run } = workspace(t, { a: parquetFile(TYPES.float, [[hex('0100c0ff')], []]) });
    const { status, stdout, stderr } = run('parquet a --column Id NaN');
    assert.deepEqual([status, stdout], [0, 'a\t0\na\t1\n']);
    assert.match(stderr, /NaN has many bit patterns/);
  });

  it('lists a row group whose filter is missing or of an unknown kind, and says so', (t) => {
    const { run } = workspace(t, {
      a: parquetFile(TYPES.string, [['ada'], null, []]),
      later: parquetFile(TYPES.string, [[]], { header: { 3: { 2: {} } } }),
    });
    const { status, stdout, stderr } = run('parquet a later --column Id ada');
    assert.deepEqual([status, stdout], [0, 'a\t0\na\t1\nlater\t0\n']);
    assert.match(stderr, /for want of a filter: 2 of 3/);
  });

  it('reads a filter whose length is not in the footer', (t) => {
    const a = parquetFile(TYPES.string, [[], ['ada']], { chunk: { 15: undefined } });
    assert.equal(workspace(t, { a }).ok('parquet a --column Id ada'), 'a\t1\n');
  });

  it('refuses a value or a column that it could only answer wrongly', (t) => {
    const files = Object.entries(TYPES).map(([name, type]) => [name, parquetFile(type, [[]])]);
    const { fails } = workspace(t, Object.fromEntries(files));
    fails('parquet string --column name ada', /string: no column "name"; the columns are "Id"/);
    fails('parquet int32 --column Id 2147483648', /signed integers of up to 32 bits/);
    fails('parquet int64 --column Id 1e3', /"1e3" is not one/);
    fails('parquet uint64 --column Id -- -1', /unsigned integers/);
    fails('parquet uuid --column Id 0011', /holds UUIDs/);
    for (const type of ['time', 'interval', 'boolean']) {
      fails(`parquet ${type} --column Id 1`, new RegExp(`is of type ${type}`, 'i'));
    }
  });

  it('does not take the last file for a forgotten value', (t) => {
    const file = parquetFile(TYPES.string, [['b.parquet']]);
    const { ok, fails } = workspace(t, { 'a.parquet': file, 'b.parquet': file });
    fails('parquet a.parquet b.parquet --column Id', /VALUE is missing/);
    assert.equal(ok('parquet a.parquet --column Id -- b.parquet'), 'a.parquet\t0\n');
  });

  it('reports a damaged file, and never answers "no" for it', (t) => {
    const forged = (fields) => parquetFile(TYPES.string, [['ada']], fields);
    const footers = { empty: '', cut: NAMES.subarray(0, -1), table: 'Id,name\n1,ada\n' };
    const filters = {
      outside: forged({ chunk: { 14: 1n << 40n } }),
      negative: forged({ chunk: { 14: -1n } }),
      shorter: forged({ header: { 1: 32 } }),
      endless: forged({ header: { 1: 2 ** 30 }, chunk: { 15: undefined } }),
      ragged: forged({ header: { 1: 33 }, chunk: { 15: undefined } }),
      headless: forged({ header: { 2: undefined } }),
    };
    const { fails } = workspace(t, { ...footers, ...filters });
    for (const name of Object.keys(footers)) {
      fails(`parquet ${name} --column Id ada`, new RegExp(`${name}: cannot read a Parquet footer`));
    }
    for (const name of Object.keys(filters)) {
      fails(`parquet ${name} --column Id ada`, /the filter of row group 0 is damaged/);
    }
    fails('parquet missing --column Id ada', /missing: no such file/);
    fails('parquet . --column Id ada', /not a regular file/);
  });
});
