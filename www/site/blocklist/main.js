import { find } from '../shared/dom.js';
import { Download } from '../shared/download.js';
import { followFields } from '../shared/fields.js';
import { messageOf } from '../shared/format.js';
import { markLoaded } from '../shared/loaded.js';
import { announceChoices, chooseOwnList, chooseSampleForExample, chosenOwnList } from './choice.js';
import { checkLinks, isHit, localClient } from './links.js';
import { showLinks, showUnchecked } from './outcome.js';
import { offerBuilding } from './own-list.js';
import { findFalsePositive, openSample, showSample } from './sample.js';
import { outcomeOf } from './verdicts.js';

/** @typedef {import('maybeset').BlocklistClient} BlocklistClient */
/** @typedef {import('./verdicts.js').List} List */

/** A hit is confirmed once typing has stopped for this long, lest each key send a request. */
const PAUSE_MILLISECONDS = 600;

const input = find('#url', HTMLTextAreaElement);
const retry = find('#retry');
const sample = new Download('list', (signal) => openSample(signal, update), check);

/** @type {{ timer?: number }} The check that is on show. No other may change the verdict. */
let current = {};

announceChoices();
offerBuilding((list) => {
  chooseOwnList(list);
  check();
});
// By now the line break is in the field, and its `input` event has passed.
input.addEventListener('keyup', ({ key }) => key === 'Enter' && checkNow());
retry.addEventListener('click', checkNow);
for (const button of find('#examples').querySelectorAll('button')) {
  button.addEventListener('click', () => {
    input.value = button.value || (sample.value ? findFalsePositive(sample.value) : '');
    chooseSampleForExample();
    checkNow();
  });
}
find('#update').addEventListener('click', () => sample.value && update(sample.value));
sample.start();
followFields(() => check());
markLoaded();

/** @param {BlocklistClient} client */
async function update(client) {
  // The client keeps the error, and the notice shows it.
  const hasChanged = await client.refresh().catch(() => false);
  if (hasChanged) check();
  else showSample(client);
}

function checkNow() {
  if (!chosenOwnList() && sample.isStuck) sample.start();
  else check(0);
}

/** Shows at once all that can be known without the server, and asks it the rest after `pause`. */
async function check(pause = PAUSE_MILLISECONDS) {
  clearTimeout(current.timer);
  current = {};
  const own = chosenOwnList();
  const client = own ? undefined : sample.value;
  const list =
    own ?? (client && { name: 'the sample', filter: client, lost: { rules: 0, unreadable: 0 } });
  const text = input.value;
  retry.hidden = Boolean(list) || !sample.isStuck;
  if (sample.value) showSample(sample.value);
  if (!list) return showUnchecked(...sample.status);
  if (!text.trim())
    return showUnchecked('none', 'Paste a URL or a message', 'It is checked as you type.');

  await whenChecked(localClient(list.filter), text, (links) => {
    const ofHit = client ? 'confirming' : 'flagged';
    showLinks(
      links.map((link) => ({ ...link, outcome: outcomeOf(link, list, ofHit) })),
      list,
    );
    const flaggedAt = new Set(links.filter(isHit).map(({ index }) => index));
    if (!client || flaggedAt.size === 0) return;
    current.timer = window.setTimeout(() => confirmHits(client, list, text, flaggedAt), pause);
  });
}

/**
 * @param {BlocklistClient} client
 * @param {List} list
 * @param {string} text
 * @param {Set<number>} flaggedAt where the links start that the filter has flagged
 */
async function confirmHits(client, list, text, flaggedAt) {
  await whenChecked(client, text, (links) => {
    /** @param {import('./links.js').Link} link */
    const settled = (link) =>
      link.verdict === 'safe' && flaggedAt.has(link.index)
        ? 'cleared'
        : outcomeOf(link, list, 'unconfirmed');
    showLinks(
      links.map((link) => ({ ...link, outcome: settled(link) })),
      list,
    );
    retry.hidden = !links.some(({ verdict }) => verdict === 'unconfirmed');
  });
  // A lookup that fails tries to update the list.
  showSample(client);
}

/**
 * Gives the links of `text` to `show`, unless another check has begun. After a failure, no earlier
 * verdict stays.
 * @param {import('./links.js').Client} client
 * @param {string} text
 * @param {(links: import('./links.js').Link[]) => void} show
 */
async function whenChecked(client, text, show) {
  const asking = current;
  try {
    const links = await checkLinks(client, text);
    if (asking === current) show(links);
  } catch (error) {
    const detail = `Do not take it for safe: ${messageOf(error)}.`;
    if (asking === current) showUnchecked('maybe', 'Not checked', detail);
  }
}
