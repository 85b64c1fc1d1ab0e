// One device's card: its count, whether it has synced, any trouble with saving, and its two lists.

import { element, find } from '../shared/dom.js';
import { counted, grouped } from '../shared/format.js';
import { ARTICLES } from './articles.js';
import { explain } from './trouble.js';

/** @typedef {import('./articles.js').Article} Article */

const RECOMMENDATIONS = 5;

/**
 * Fills the element `card`, and keeps it in step with `history`.
 * @param {string} card a selector
 * @param {import('./history.js').ReadingHistory} history
 */
export function showDevice(card, history) {
  /** @param {string} selector */
  const part = (selector) => find(`${card} ${selector}`);

  find(card).append(find('#device', HTMLTemplateElement).content.cloneNode(true));
  part('.retry').addEventListener('click', () => history.save());
  part('.discard').addEventListener('click', () => history.discardIfDamaged());
  history.addEventListener('change', showArticles);
  history.addEventListener('trouble', showTrouble);
  showArticles();

  function showArticles() {
    const unread = history.seen.unseen(ARTICLES, (article) => article.url);
    const read = ARTICLES.filter((article) => !unread.includes(article));
    showList('.recommended', unread.slice(0, RECOMMENDATIONS), 'Read', open);
    showList('.read', read, 'Mark unread', ({ url }) => history.markUnread(url));

    const { count, byteLength } = history.seen.info();
    part('.size').textContent = `${grouped(count)} read, in ${counted(byteLength, 'byte')}`;
    const { pending } = history.seen;
    part('.pending').textContent = pending
      ? 'Changes are waiting to sync'
      : 'Nothing is waiting to sync';
    part('.pending').classList.toggle('waiting', pending);
  }

  /**
   * @param {string} list a selector
   * @param {Article[]} articles
   * @param {string} label
   * @param {(article: Article) => void} action
   */
  function showList(list, articles, label, action) {
    const rows = articles.map((article) => {
      const button = element('button', { ariaLabel: `${label}: ${article.title}` }, label);
      button.addEventListener('click', () => {
        // The button is about to go, and a dialog gives the focus back to where it found it.
        part(`${list} h3`).focus({ preventScroll: true });
        action(article);
      });
      return element('li', {}, element('span', {}, article.title), button);
    });
    const shown = part(`${list} ul`);
    // Replacing a button would lose its focus, or a press that has begun.
    const isSame = shown.textContent === rows.map((row) => row.textContent).join('');
    if (!isSame) shown.replaceChildren(...rows);
  }

  /** @param {Article} article */
  function open({ url, title, text }) {
    history.seen.add(url);
    find('#article-title').textContent = title;
    find('#article-text').textContent = text;
    find('#article', HTMLDialogElement).showModal();
  }

  function showTrouble() {
    const { trouble } = history;
    part('.trouble').hidden = !trouble;
    part('.error').textContent = trouble ? explain(trouble) : '';
    part('.retry').hidden = trouble === 'damaged';
    part('.discard').hidden = trouble !== 'damaged';
  }
}
