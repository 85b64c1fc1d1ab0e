// Gives each Markdown page its title and its group, and makes a page of each file or folder that one
// links to. A static host would list no folder, and would have the browser download most source files.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { Converter, DocumentReflection, MinimalSourceFile, normalizePath } from 'typedoc';
import { root } from '../../scripts/lib/shell.js';

export const LINKED = 'Examples and sources';
/** By the start of a page's path. The first match counts. */
const GROUPS = {
  'docs/guides/': 'Guides',
  'docs/formats/': 'File formats',
  'docs/': 'Manual',
  'CHANGELOG.md': 'Manual',
};
const IMAGE = /\.(svg|png|jpe?g|gif|webp)$/;

/** @param {string} path */
export const fromRoot = (path) => normalizePath(relative(root, path));

/** @param {import('typedoc').Application} app */
export function addPages({ converter }) {
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    const path = page.project.files.getReflectionPath(page) ?? '';
    const [, group] = Object.entries(GROUPS).find(([at]) => fromRoot(path).startsWith(at)) ?? [];
    page.name =
      readFileSync(path, 'utf8')
        .match(/^# (.+)/m)?.[1]
        ?.replaceAll('`', '') ?? page.name;
    page.frontmatter.group = group;
  });

  /** @param {import('typedoc').Context} context */
  function addLinkedPages({ project }) {
    const { files } = project;
    // A new page may link to further files.
    const next = () => [...files.getMediaPaths()].find(needsPage);
    for (let path = next(); path; path = next()) {
      const isFolder = statSync(path).isDirectory();
      // Links are relative to the folder of this file.
      const source = normalizePath(isFolder ? join(path, 'README.md') : path);
      const text = new MinimalSourceFile(isFolder ? folderPage(path) : filePage(path), source);
      const { content } = converter.parseRawComment(text, files);
      const page = new DocumentReflection(fromRoot(path), project, content, { group: LINKED });
      project.addChild(page);
      project.registerReflection(page, undefined, path);
      files.registerReflectionPath(source, page);
    }
  }
  // The lowest priority, since the README is read during the same event.
  converter.on(Converter.EVENT_RESOLVE_BEGIN, addLinkedPages, -Infinity);
}

/** @param {string} path TypeDoc copies an image, and reports a file that is missing. */
const needsPage = (path) => !IMAGE.test(path) && existsSync(path);

/** @param {string} folder */
function folderPage(folder) {
  const readme = join(folder, 'README.md');
  const links = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'README.md')
    .map(({ name }) => `- [\`${name}\`](./${name})`);
  const opening = existsSync(readme) ? filePage(readme) : `# ${fromRoot(folder)}`;
  return `${opening}\n\n## Files\n\n${links.join('\n')}\n`;
}

/** @param {string} path */
function filePage(path) {
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.md')) return text;
  const fence = '`'.repeat(8);
  return `# ${basename(path)}\n\n${fence}${extname(path).slice(1) || 'text'}\n${text}${fence}\n`;
}
