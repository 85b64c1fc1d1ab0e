// Which list is asked. The page says so whenever it changes that by itself.

import { find } from '../shared/dom.js';
import { withStorage } from '../shared/storage.js';

/** @typedef {import('./verdicts.js').List & { filter: import('maybeset').UrlBlocklist }} OwnList */

/** Only a list's name outlasts the page, so that the next page in this tab can say that it is gone. */
const NAME_KEY = 'maybeset-own-list';

const choice = find('#list', HTMLSelectElement);
/** @type {OwnList | undefined} */
let own;

/** The visitor's list, unless the sample is chosen. */
export function chosenOwnList() {
  return choice.value === 'own' ? own : undefined;
}

/** @param {OwnList} list replaces any earlier one */
export function chooseOwnList(list) {
  const replaced = own ? ` It replaces your earlier list, ${own.name}.` : '';
  own?.filter.free();
  own = list;
  find('option[value=own]').textContent = list.name;
  find('#choice').hidden = false;
  choice.value = 'own';
  say(`Now checking against ${list.name}.${replaced}`);
  withStorage(() => sessionStorage.setItem(NAME_KEY, list.name));
}

export function chooseSampleForExample() {
  const left = chosenOwnList();
  if (!left) return;
  choice.value = 'sample';
  say(
    `Switched to the sample, which the examples are for. To go back, choose ${left.name} under “Against”.`,
  );
}

/** Says if an earlier page's list is gone, and clears each message once the visitor chooses. */
export function announceChoices() {
  choice.addEventListener('input', () => say(''));
  withStorage(() => {
    const name = sessionStorage.getItem(NAME_KEY);
    if (name === null) return;
    sessionStorage.removeItem(NAME_KEY);
    say(
      `Your list, ${name}, was dropped when you left or reloaded the page, so this checks against the sample. Choose the file again to use it.`,
    );
  });
}

/** @param {string} text */
function say(text) {
  find('#switched').textContent = text;
}
