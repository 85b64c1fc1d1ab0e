import defaults from './defaults.js';
import { readWarning } from './maybeset.js';
import { element, translatePage } from './page.js';
import { say } from './words.js';

/**
 * A site controls when this page appears, so it could time a user's click to land on a button here.
 * "Continue anyway" and "Always allow" are therefore enabled only after being visible for this long.
 */
const ENABLE_DELAY_MILLISECONDS = 1000;

const warning = readWarning();
let enableTimer = 0;

function enableAfterDelay() {
  /** @param {boolean} isEnabled */
  const setEnabled = (isEnabled) => {
    for (const id of ['continue', 'allow']) element(id).disabled = !isEnabled;
  };
  setEnabled(false);
  clearTimeout(enableTimer);
  if (document.hidden || !element('choices').hasAttribute('open')) return;
  enableTimer = window.setTimeout(() => setEnabled(true), ENABLE_DELAY_MILLISECONDS);
}

/**
 * @param {string} id
 * @param {string | undefined} text
 */
function showFact(id, text) {
  element(id).textContent = text ?? '';
  element(id).closest('div')?.toggleAttribute('hidden', !text);
}

/**
 * The URL for "This is a mistake". It is a plain link, so nothing is sent until the user clicks it.
 * @param {string} address
 * @param {import('./maybeset.js').GuardLookup} lookup
 */
function reportLink(address, { lists, matched = '' }) {
  // Leave out the fragment: it may hold a secret, and browsers never send it to a server.
  const url = warning.url?.split('#', 1)[0] ?? warning.site;
  const facts = { url, matched, lists: lists.join(',') };
  const link = new URL(address);
  const body = Object.entries(facts).map(([name, value]) => `${name}: ${value}`);
  const added = link.protocol === 'mailto:' ? { body: body.join('\r\n') } : facts;
  // Mail programs do not read `+` as a space.
  const query = `${new URLSearchParams(added)}`.replaceAll('+', '%20');
  link.search = link.search ? `${link.search}&${query}` : query;
  return link.href;
}

translatePage();
if (warning.isFile) document.title = element('heading').textContent = say('fileHeading');
showFact('url', warning.url ?? warning.site);
element('allow').textContent = chrome.extension.inIncognitoContext
  ? say('allowSitePrivately', warning.site)
  : say('allowSite', warning.site);
element('choices').hidden = !warning.url;
element('continue').hidden = !warning.canProceed;

element('back').addEventListener('click', warning.goBack);
element('continue').addEventListener('click', warning.proceed);
element('allow').addEventListener('click', async () => {
  await warning.allowSite();
  if (!warning.canProceed) await warning.goBack();
});
element('choices').addEventListener('toggle', enableAfterDelay);
document.addEventListener('visibilitychange', enableAfterDelay);
enableAfterDelay();
element('back').focus();

const lookup = await warning.lookup;
const isExpired = lookup.verdict === 'expired';
if (isExpired) {
  document.title = element('heading').textContent = say('expiredHeading');
  element('verdict').textContent = say('unchecked');
} else {
  element('verdict').textContent = say(warning.url ? lookup.verdict : 'tooLong');
}
showFact('lists', lookup.lists.join(', '));
showFact('matched', lookup.matched);
if (defaults.reportUrl && !isExpired) {
  element('report').href = reportLink(defaults.reportUrl, lookup);
  element('report').hidden = false;
}
