// Puts the site together. `npm start` serves these files, and `npm run site` writes them.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/lib/shell.js';
import { layOut, PAGES } from './layout.js';
import { publishSampleList, sampleFeeds, sampleFilter } from './samples.js';

const source = join(root, 'www/site');
/** What a page's folder may hold for the browser to load. The rest is imported by these. */
const ENTRY_POINTS = ['main.js', 'worker.js', 'style.css'];

/** Every file of the site, by its path. */
export async function siteFiles() {
  const { outputFiles, metafile } = bundlePages();
  const list = await publishSampleList();

  /** @type {Map<string, Uint8Array | string>} */
  const files = new Map();
  for (const page of PAGES) {
    const content = readFileSync(join(source, page.name, 'page.html'), 'utf8');
    // Each build has its own key. A reload fetches the page anew, but may keep its old script.
    files.set(`/${page.file}`, layOut(page, content.replace('{{publicKey}}', list.publicKey)));
  }
  for (const { path, contents } of outputFiles) {
    files.set(`/${relative(source, path).replaceAll(sep, '/')}`, contents);
  }
  for (const [path, content] of list.files) files.set(`/list/${path}`, content);
  for (const [name, lines] of Object.entries(sampleFeeds)) {
    files.set(`/feeds/${name}.txt`, `${lines.join('\n')}\n`);
  }
  return files
    .set('/icon.svg', readFileSync(join(source, 'shared/icon.svg')))
    .set('/licences.txt', licencesOf(Object.keys(metafile.inputs)))
    .set('/sample.mset', sampleFilter.toBytes());
}

/** Bundles, since a strict policy allows no import map, and a worker would not get one. */
function bundlePages() {
  return buildSync({
    absWorkingDir: root,
    entryPoints: PAGES.flatMap(({ name }) =>
      ENTRY_POINTS.map((file) => join(source, name, file)).filter(existsSync),
    ),
    outbase: source,
    outdir: source,
    format: 'esm',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
}

/**
 * The notices that must go with copies of other people's packages.
 * @param {string[]} bundled paths from the project's root
 */
function licencesOf(bundled) {
  const packages = bundled.flatMap((path) => path.match(/.*node_modules\/(?:@.+?\/)?[^/]+/) ?? []);
  const notices = [...new Set(packages)].sort().map((path) => {
    const folder = join(root, path);
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    );
    const notice = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file)) ?? 'README.md';
    return `== ${name} ${version} (${license})\n\n${readFileSync(join(folder, notice), 'utf8')}`;
  });
  return notices.join('\n\n');
}
