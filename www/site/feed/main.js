import { find } from '../shared/dom.js';
import { markLoaded } from '../shared/loaded.js';
import { ignoreStrayPresses } from '../shared/presses.js';
import { olderUrls } from './articles.js';
import { Connection } from './connection.js';
import { showDevice } from './device.js';
import { ReadingHistory } from './history.js';

const first = new ReadingHistory('feed', send);
const second = new ReadingHistory('feed-second-device', send);
const connection = new Connection([first, second]);
const saveBoth = () => Promise.all([first.save(), second.save()]);

ignoreStrayPresses();
showDevice('#first', first);
showDevice('#second', second);
find('#sync').addEventListener('click', sync);
find('#add-older').addEventListener('click', () =>
  first.seen.addMany(first.seen.unseen(olderUrls())),
);
find('#erase').addEventListener('click', () =>
  find('#confirmation', HTMLDialogElement).showModal(),
);
find('#confirm-erase').addEventListener('click', erase);

const opening = saveBoth();
find('#opening').hidden = false;
markLoaded();
await opening;
find('#opening').hidden = true;
find('#devices').hidden = false;

/** @type {import('./history.js').Send} */
async function send(sender, message) {
  // A set syncs as it opens, and the other may still be empty.
  await opening;
  return connection.carry(sender, message);
}

async function sync() {
  // This takes in what other tabs have read.
  await saveBoth();
  await connection.syncNow('Sync');
}

/** The second device is in this browser too, so it must not keep the history until the next sync. */
async function erase() {
  await Promise.all([first.discardIfDamaged(), second.discardIfDamaged()]);
  for (const device of [first, second]) device.markedUnread.clear();
  first.seen.erase();
  await connection.syncNow('Erase and sync');
  first.tellTabs();
  second.tellTabs();
  await saveBoth();
}
