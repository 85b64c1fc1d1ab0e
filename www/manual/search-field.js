// TypeDoc reads the search field, puts `*` around each word, and gives that to lunr as a query. There
// `--fail-closed` would exclude a word, `s3://` would throw, and one word of several would be enough for
// a match. TypeDoc has no option or hook for this, so the field gives it a query that requires each word.

const field = document.getElementById('tsd-search-input');
const typed = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');

Object.defineProperty(field, 'value', {
  ...typed,
  get() {
    /** @type {string[]} */
    const words = typed?.get?.call(field).match(/[\p{L}\p{N}_]+/gu) ?? [];
    if (words.length < 2) return words.join('');
    // `+` requires a word. Only lunr splits at a tab, so the `+` stays first in its term.
    return [words[0], ...words].join('*\t+*');
  },
});
