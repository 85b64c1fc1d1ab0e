// Has the search lead to a section. By itself, TypeDoc finds only whole pages, and not the README.

import { readFileSync } from 'node:fs';
import GithubSlugger from 'github-slugger';
import { DocumentReflection, IndexEvent, ReflectionKind } from 'typedoc';
import { LINKED } from './pages.js';

/** A code block matches first, since its comments may look like headings. */
const BLOCK_OR_HEADING = /^ *```[\s\S]*?^ *```|^#+ (.+)/gm;

/** @param {import('typedoc').Application} app */
export function searchBySection({ renderer, options }) {
  renderer.on(IndexEvent.PREPARE_INDEX, (index) => {
    const router = /** @type {import('./router.js').RepositoryRouter} */ (renderer.router);
    const project = index.searchResults[0]?.project;
    if (!project) return;

    /** @type {(page: import('typedoc').Reflection, path: string, url: string) => void} */
    const addSections = (page, path, url) => {
      for (const [i, { title, anchor, words }] of sectionsOf(path).entries()) {
        const parent = i === 0 ? project : page;
        const section = new DocumentReflection(title, parent, [{ kind: 'text', text: words }], {});
        router.addSection(section, `${url}#${anchor}`);
        index.searchResults.push(section);
        index.searchFields.push({});
      }
    };

    addSections(project, options.getValue('readme'), 'index.html');
    for (const page of project.documents ?? []) {
      if (page.frontmatter.group === LINKED) {
        page.relevanceBoost = 0.2;
        continue;
      }
      index.removeResult(index.searchResults.indexOf(page));
      addSections(page, project.files.getReflectionPath(page) ?? '', router.getFullUrl(page));
    }

    // So that `SeenSet.open` finds that method, and `publishing keys` that section.
    Object.assign(index.searchFieldWeights, { parent: 2 });
    for (const [i, { parent }] of index.searchResults.entries()) {
      const isMember = parent && !parent.kindOf(ReflectionKind.Project | ReflectionKind.Module);
      if (isMember) Object.assign(index.searchFields[i] ?? {}, { parent: parent.name });
    }
  });
}

/** @param {string} path of a Markdown file */
function sectionsOf(path) {
  const text = readFileSync(path, 'utf8').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
  const headings = [...text.matchAll(BLOCK_OR_HEADING)].filter(([, heading]) => heading);
  const slugger = new GithubSlugger();
  return headings.map(({ 1: heading = '', index }, i) => ({
    title: heading.replaceAll('`', ''),
    anchor: slugger.slug(heading),
    words: text.slice(index, headings[i + 1]?.index).replace(/[^\p{L}\p{N}_]+/gu, ' '),
  }));
}
