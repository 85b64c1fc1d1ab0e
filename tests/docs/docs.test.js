// Runs each code sample of the reference, and checks the links of every page. The samples of a page
// share a folder, in their order.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { bundle } from '../../scripts/lib/bundle.js';
import { root } from '../../scripts/lib/shell.js';
import { testsIn } from '../../scripts/lib/tests.js';
import { serve } from '../../www/serve.js';
import { newPage } from '../browser/support.js';
import { blocksOf, checkSession, PAGES, project, samplesOf, shell, withChecks } from './samples.js';

const NEEDS_BROWSER = /\.fetch\(|\.open\(/;
const DIST = '/node_modules/maybeset/pkg/dist/esm';
const IMPORTS = {
  maybeset: `${DIST}/index.js`,
  'maybeset/reader': `${DIST}/reader.js`,
  'maybeset/scan': '/scan.js',
};
/** It imports other packages, which a browser cannot find by itself. */
const SCAN = bundle(`export * from 'maybeset/scan'`);
const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

async function inChromium(t, folder, code) {
  const html = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;
  const files = new Map([
    ['/index.html', html],
    ['/scan.js', SCAN],
  ]);
  const { origin, close } = await serve({ folders: { '/': folder }, files }, 0);
  t.after(close);
  files.set('/sample.js', withChecks(code).replaceAll('https://cdn.example', origin));
  const page = await newPage(t);
  await page.goto(origin);
  await page.evaluate(() => import('/sample.js').then(() => {}));
}

const RUNNERS = {
  async js(t, folder, code) {
    if (NEEDS_BROWSER.test(code)) return inChromium(t, folder, code);
    writeFileSync(join(folder, 'sample.mjs'), withChecks(code));
    await shell(folder, 'node sample.mjs');
  },

  html: (t, folder, code) => inChromium(t, folder, code.replace(/<\/?script.*>/g, '')),

  sh(_t, folder, code) {
    // The project's own commands have tests of their own.
    for (const [, name] of code.matchAll(/^npm (?:run )?(?!install)([\w:]+)/gm)) {
      assert.ok(name in scripts, name);
    }
    return shell(folder, code.replace(/^(npm|pip) .*/gm, ''));
  },

  rust(_t, _folder, code) {
    // Cargo runs the samples of the crate's README as doc tests.
    assert.ok(
      blocksOf('src/README.md').some((block) => block.code === code),
      'a Rust sample must be in src/README.md too',
    );
  },

  pycon(_t, folder, code) {
    writeFileSync(join(folder, 'sample.txt'), code);
    return shell(folder, 'python -m doctest sample.txt >&2');
  },

  console: (_t, folder, code) => checkSession(folder, code),
};

async function runSamples(t, page) {
  const folder = project(t);
  for (const [index, { language, code }] of samplesOf(page).entries()) {
    // Together these make an extension, which tests/browser/extension-setup.test.js loads.
    if (page === 'docs/extension.md' && language !== 'sh') continue;
    await t.test(`sample ${index + 1}`, (t) => RUNNERS[language](t, folder, code));
  }
}

for (const page of PAGES) {
  it(page, async (t) => {
    const [, guide] = page.match(/^docs\/guides\/(.+)\.md$/) ?? [];
    const tests = [...testsIn('docs'), ...testsIn('consumers')];
    if (guide) assert.ok(tests.includes(`guide-${guide}`), 'a guide needs its own test');
    else await runSamples(t, page);

    await t.test('links', () => {
      const text = readFileSync(join(root, page), 'utf8').replace(/^```[\s\S]*?^```/gm, '');
      for (const [link, path, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
        const target = join(root, path ? join(dirname(page), path) : page);
        assert.ok(existsSync(target), link);
        if (anchor) assert.ok(anchorsOf(target).includes(anchor), link);
      }
    });
  });
}

function anchorsOf(path) {
  const headings = readFileSync(path, 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}
