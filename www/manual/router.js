import { KindRouter } from 'typedoc';
import { HeadingSlugger } from './headings.js';
import { fromRoot } from './pages.js';

/** Gives a Markdown page the path that it has in the repository, and the anchors that GitHub gives it. */
export class RepositoryRouter extends KindRouter {
  /** @override @param {import('typedoc').ProjectReflection} project */
  buildPages(project) {
    const pages = super.buildPages(project);
    for (const page of [project, ...(project.documents ?? [])]) {
      this.sluggers.set(page, new HeadingSlugger({ lowercase: true }));
    }
    return pages;
  }

  /** @override @param {import('typedoc').Reflection} reflection */
  getIdealBaseName(reflection) {
    const path = reflection.isDocument() && reflection.project.files.getReflectionPath(reflection);
    if (!path) return super.getIdealBaseName(reflection);
    // Some hosts would run a file named `x.py.html`.
    return fromRoot(path).replace(/\.md$/, '').replaceAll('.', '-');
  }

  /**
   * Makes `section` a target for links, at an anchor of its page.
   * @param {import('typedoc').Reflection} section
   * @param {string} url
   */
  addSection(section, url) {
    this.fullUrls.set(section, url);
  }
}
