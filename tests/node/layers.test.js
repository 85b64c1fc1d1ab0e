// The floors of pkg/src, as docs/architecture.md describes them. Imports of types count too.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { describe, it } from 'node:test';
import { root } from '../../scripts/lib/shell.js';

const FAMILIES = ['bloom', 'fingerprint', 'peeling', 'ribbon', 'sketch'];
const RELATIVE_IMPORT = /\b(?:from |import[ (])'(\.\.?\/.*?)\.js'/g;

const source = join(root, 'pkg/src');
const floorOf = (file) => file.split('/')[0];
const isWritten = (file) => floorOf(file) !== 'generated';

/** @param {string} file */
function importsOf(file) {
  const matches = readFileSync(join(source, file), 'utf8').matchAll(RELATIVE_IMPORT);
  const paths = Array.from(matches, ([, path]) => posix.join(file, '..', `${path}.ts`));
  return [...new Set(paths)].filter(isWritten);
}

const graph = new Map(
  readdirSync(source, { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.ts') && isWritten(file))
    .map((file) => [file, importsOf(file)]),
);

/** @param {(from: string, to: string) => boolean} isForbidden between two different floors */
function assertNoImport(isForbidden) {
  const found = [...graph].flatMap(([file, imports]) =>
    imports
      .filter((each) => floorOf(each) !== floorOf(file))
      .filter((each) => isForbidden(floorOf(file), floorOf(each)))
      .map((each) => `${file} → ${each}`),
  );
  assert.deepEqual(found, []);
}

describe('in pkg/src', () => {
  it('core imports nothing above it', () => assertNoImport((from) => from === 'core'));

  it('no family imports another', () => {
    for (const family of FAMILIES)
      assert.ok(
        [...graph.keys()].some((file) => file.startsWith(`${family}/`)),
        family,
      );
    assertNoImport((from, to) => FAMILIES.includes(from) && FAMILIES.includes(to));
  });

  it('nothing else imports the command line', () => assertNoImport((_, to) => to === 'cli'));

  it('only the command line imports what needs Node', () =>
    assertNoImport((from, to) => to === 'node' && from !== 'cli'));

  it('only that and the command line import the publisher', () =>
    assertNoImport((from, to) => to === 'publisher' && !['cli', 'node'].includes(from)));

  it('only the command line imports the extension', () =>
    assertNoImport((from, to) => to === 'extension' && from !== 'cli'));

  it('only the command line imports the scanner', () =>
    assertNoImport((from, to) => to === 'scan' && from !== 'cli'));

  it('no family or job imports the published folders', () => {
    const above = ['cli', 'extension', 'index.ts', 'node', 'publisher', 'scan'];
    assertNoImport((from, to) => to === 'published' && !above.includes(from));
  });

  it('no files import each other in a circle', () => {
    const [visited, circles] = [new Set(), []];
    function visit(file, path) {
      if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
      if (visited.has(file)) return;
      visited.add(file);
      for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
    }
    for (const file of graph.keys()) visit(file, []);
    assert.deepEqual(circles, []);
  });
});
