// The manual and the API reference, as the site serves them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inflateSync } from 'node:zlib';
import { root } from '../../scripts/lib/shell.js';
import { POLICY } from '../../www/lib/layout.js';
import { manualFiles } from '../../www/lib/manual.js';
import { staticHost } from '../../www/serve.js';
import { PAGES } from '../docs/samples.js';
import { startHost } from './site/host.js';
import { inEachBrowser, PHONE } from './site/visitor.js';
import { until } from './until.js';

const files = await manualFiles();
const textOf = (path) => Buffer.from(files.get(`/manual/${path}`)).toString();
const pages = [...files.keys()].flatMap((path) => path.match(/(?<=^\/manual\/).+\.html$/) ?? []);
const pageOf = (source) => source.replace('README', 'index').replace(/md$/, 'html');
const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const anchors = new Map(pages.map((page) => [page, matches(textOf(page), / id="(.*?)"/g)]));

/** What TypeDoc packs into the script of its search. */
const packed = textOf('assets/search.js').match(/"(.*)"/)[1];
const { rows } = JSON.parse(inflateSync(Buffer.from(packed, 'base64')));

function isDead(link, page) {
  const { pathname, hash, host } = new URL(link, `http://site.example/path/manual/${page}`);
  if (host !== 'site.example' || pathname === '/path/') return false;
  const path = pathname.replace(/^\/path/, '').replace(/\/$/, '/index.html');
  if (!pathname.startsWith('/path/') || !files.has(path)) return true;
  const ids = anchors.get(path.replace('/manual/', ''));
  return Boolean(hash && ids) && !ids.includes(decodeURIComponent(hash.slice(1)));
}

describe('the built manual', () => {
  it('has every Markdown page, with every heading', () => {
    for (const source of [...PAGES, 'CHANGELOG.md']) {
      const text = readFileSync(join(root, source), 'utf8').replace(/^ *```[\s\S]*?^ *```/gm, '');
      const headings = textOf(pageOf(source)).match(/<h\d id=/g);
      assert.equal(headings.length, text.match(/^#+ /gm).length, source);
    }
  });

  it('has no dead link, anchor or image, and none in its search', () => {
    const links = pages.flatMap((page) =>
      matches(textOf(page), / (?:href|src)="(.*?)"/g).map((link) => [link, page]),
    );
    links.push(...rows.map(({ url }) => [url, 'index.html']));
    assert.ok(links.length > pages.length + rows.length);
    assert.deepEqual(
      links.filter(([link, page]) => isDead(link, page)),
      [],
    );
  });

  it('shows a folder of examples, and the text of a source file', () => {
    assert.match(textOf('examples/seen-sync.html'), /href="seen-sync\/server-js\.html"/);
    assert.match(textOf('examples/seen-sync/server-js.html'), /SeenServer/);
    assert.match(textOf('LICENSE-MIT.html'), /Permission is hereby granted/);
  });

  it('has the policy on each page, and nothing that the policy forbids', () => {
    for (const page of pages) {
      const html = textOf(page);
      assert.ok(html.includes(`content="${POLICY}"`), page);
      assert.doesNotMatch(html, /<script>|<style|<[^>]* (style="|src="(https?:)?\/\/)/, page);
    }
  });

  it('lists every name of every entry point', async () => {
    const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    for (const subpath of Object.keys(exports).filter((path) => !path.endsWith('.json'))) {
      const module = `maybeset${subpath.slice(1)}`;
      const listed = rows.filter(({ parent }) => parent === module).map(({ name }) => name);
      const names = Object.keys(await import(module));
      assert.ok(names.length > 0);
      for (const name of names) assert.ok(listed.includes(name), `${name} of ${module}`);
    }
  });

  it('lists no internal member', () => {
    const source = readFileSync(join(root, 'pkg/src/core/structure.ts'), 'utf8');
    const internal = matches(source, /@internal.*?\*\/\s+(?:\w+ )*(\w+)/gs);
    assert.ok(internal.length > 0);
    const members = rows.filter(({ parent }) => parent === 'maybeset.Structure');
    assert.ok(members.some(({ name }) => name === 'toBytes'));
    for (const { name } of members) assert.ok(!internal.includes(name), name);
  });
});

inEachBrowser('the manual', (visit) => {
  async function open(t, file, options) {
    const host = await startHost(t);
    const { pathname } = new URL(host.url);
    const answer = staticHost({
      files: new Map(Array.from(files, ([path, content]) => [pathname + path.slice(1), content])),
      headers: { 'content-security-policy': POLICY },
    });
    host.faults['manual/'] = (response) => answer(response.req, response);
    return visit(t, file, { host, ...options });
  }

  /** Waits for `read` to give `expected` from the addresses that a search lists. */
  function finds(tab, query, read, expected) {
    return until(async () => {
      // A search that comes before the index has loaded is not repeated.
      await tab.fills('#tsd-search-input', query);
      await new Promise((resolve) => setTimeout(resolve, 400));
      const links = await tab.evalAll('#tsd-search-results a', (all) => all.map((a) => a.href));
      return read(links.map((link) => link.slice(`${tab.host.url}manual/`.length)));
    }, expected);
  }

  it('is linked from the demos, and links back', async (t) => {
    const tab = await open(t, 'index.html');
    const follow = (selector) =>
      Promise.all([tab.page.waitForNavigation(), tab.page.$eval(selector, (a) => a.click())]);
    await follow('nav a[href^=manual]');
    await tab.sees('.site-menu summary', 'API reference');
    await follow('a.demos');
    assert.equal(tab.page.url(), tab.host.url);
  });

  it('finds names, and sections that have every word', async (t) => {
    const tab = await open(t, 'manual/docs/guides/forms.html');
    await tab.presses('Search');
    for (const [query, link] of [
      ['HyperLogLog', 'classes/maybeset.HyperLogLog.html'],
      ['SeenSet.deleteStored', 'classes/maybeset.SeenSet.html#deletestored'],
      ['no false negatives', 'docs/promises.html#no-false-negatives'],
      ['how teams deploy', 'index.html#how-teams-deploy-it'],
      ['--out s3://', 'docs/publishing.html#publishing-to-s3'],
    ]) {
      await finds(tab, query, (links) => (links.includes(link) ? [link] : links), [link]);
    }
    await finds(tab, 'HyperLogLog xyzzy', (links) => links, []);
  });

  for (const page of ['index.html', 'docs/performance.html', 'classes/maybeset.SeenSet.html']) {
    it(`${page} fits a phone, with its images and its menu`, async (t) => {
      const tab = await open(t, `manual/${page}`, { viewport: PHONE });
      const width = await tab.page.$eval('html', (html) => [html.scrollWidth, html.clientWidth]);
      assert.equal(width[0], width[1]);
      const isShown = await tab.evalAll('img', (all) => all.map((img) => img.naturalWidth > 0));
      assert.ok(!isShown.includes(false));

      await tab.page.click('#tsd-toolbar-menu-trigger');
      await until(() => tab.evalAll('html.has-menu', (all) => [all.length]), [1]);
      await tab.sees('.site-menu summary', 'Guides');
    });
  }
});
