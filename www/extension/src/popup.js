import { disallowSite, getStatus, refreshList, setListAddress } from './maybeset.js';
import { create, element, translatePage } from './page.js';
import { dateOf, describe, LANGUAGE, say } from './words.js';

/** The status can change while the popup is open, as when the first download ends. */
const POLL_MILLISECONDS = 1000;

let shown = '';

/** @param {string} text */
function quiet(text) {
  return Object.assign(create('span', text), { className: 'quiet' });
}

/** @param {string} site */
function removableRow(site) {
  const button = create('button', say('remove'));
  button.ariaLabel = say('removeSite', site);
  button.addEventListener('click', async () => {
    await perform(disallowSite(site));
    element('allowed').focus();
  });
  return create('li', create('bdi', site), button);
}

/** @param {NonNullable<import('./maybeset.js').GuardStatus['list']>} list */
function summaryOf({ count, byteLength, publishedAt }) {
  const numbers = [count, Math.ceil(byteLength / 1000)].map((n) => n.toLocaleString(LANGUAGE));
  return say('summary', ...numbers, dateOf(publishedAt));
}

async function show() {
  const status = await getStatus();
  // Rendering an unchanged status would take the focus from a button, and make screen readers repeat it.
  if (JSON.stringify(status) === shown) return;
  shown = JSON.stringify(status);

  element('summary').textContent = status.list ? summaryOf(status.list) : '';
  element('problems').replaceChildren(...describe(status).map((text) => create('p', text)));
  element('detail').textContent = status.error ?? '';
  element('grant').hidden = !status.problems.includes('noAccess');
  element('settings').hidden = !status.isEditable;
  element('address').defaultValue = status.address;
  element('mode').textContent = say(status.holdsRequests ? 'holdsRequests' : 'cannotHoldRequests');
  const rows = [
    ...status.allowedSites.map(removableRow),
    ...status.managedSites.map((site) => create('li', create('bdi', site), quiet(say('managed')))),
  ];
  element('sites').replaceChildren(
    ...(rows.length > 0 ? rows : [create('li', quiet(say('none')))]),
  );
}

/** @param {Promise<unknown>} request */
async function perform(request) {
  element('detail').textContent = say('working');
  try {
    await request;
    shown = '';
    await show();
  } catch (error) {
    element('detail').textContent = /** @type {Error} */ (error).message;
  }
}

translatePage();
element('refresh').addEventListener('click', () => perform(refreshList()));
element('grant').addEventListener('click', () => {
  perform(chrome.permissions.request({ origins: chrome.runtime.getManifest().host_permissions }));
});
element('settings').addEventListener('submit', (event) => {
  event.preventDefault();
  perform(setListAddress(element('address').value));
});
setInterval(show, POLL_MILLISECONDS);
await show();
