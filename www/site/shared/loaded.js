import { find } from './dom.js';

/** Call it once the page works. Until then the page says that it did not load, which needs no script. */
export function markLoaded() {
  find('#not-loaded').remove();
}
