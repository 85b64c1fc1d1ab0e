import { element } from '../shared/dom.js';
import { grouped } from '../shared/format.js';

const FIRST_SHOWN = 100;

/**
 * Fills `list`, and gives it with its button. There may be a million items, so they are shown on
 * demand, twice as many each time.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} describe
 */
export function withShowMore(list, items, describe) {
  const more = element('button', { type: 'button', onclick: showMore });
  function showMore() {
    const shown = list.childElementCount;
    for (const item of items.slice(shown, 2 * shown || FIRST_SHOWN)) list.append(describe(item));
    const left = items.length - list.childElementCount;
    more.textContent = `Show more (${grouped(left)} left)`;
    more.hidden = left === 0;
  }
  showMore();
  return [list, more];
}
