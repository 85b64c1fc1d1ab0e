// Gives headings the anchors that GitHub gives them, so that a link works in both places.

import GithubSlugger from 'github-slugger';
import { Slugger } from 'typedoc';

/** TypeDoc's own rule differs for a heading such as "`--out` and `--sign`". */
export class HeadingSlugger extends Slugger {
  #github = new GithubSlugger();

  /** @override @param {string} heading */
  slug(heading) {
    return this.#github.slug(heading);
  }

  /** @override @param {string} anchor */
  hasAnchor(anchor) {
    return anchor in this.#github.occurrences;
  }
}

/**
 * TypeDoc takes a heading's anchor and menu entry from its text tokens, and so would leave its code out.
 * @type {import('typedoc').TypeDocOptionValues['markdownItLoader']}
 */
export function readCodeAsText(parser) {
  /** @param {{ tokens: any[] }} state of markdown-it, which has no types of its own */
  const addText = ({ tokens }) => {
    for (const token of tokens.flatMap((block) => block.children ?? [])) {
      if (token.type === 'code_inline') token.children = [{ type: 'text', content: token.content }];
    }
  };
  parser.core.ruler.push('code-as-text', addText);
}
