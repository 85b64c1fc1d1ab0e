// What the tests of the Blocklist page share.

import { visitWithClock } from './clock.js';

/** Longer than the page waits for typing to stop, and shorter than any of its timeouts. */
export const PAUSE = 1000;

/** The page once it has its list. Its clock stands still, so nothing is confirmed unasked. */
export async function openBlocklist(visit, t, { viewport } = {}) {
  const tab = await visitWithClock(visit, t, 'blocklist.html', {}, viewport);
  await tab.sees('#verdict', /^Flagged, confirming/);
  return tab;
}

/** Pastes `url`, and presses Enter. */
export async function enters(tab, url) {
  await tab.fills('#url', url);
  await tab.page.keyboard.press('Enter');
}

/** Gives the page a file, through its picker or by a drop. */
export function gives({ page }, name, content, { isDropped = false } = {}) {
  const give = (name, base64, isDropped) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
    const picker = document.querySelector('#file');
    if (!isDropped) picker.files = dataTransfer.files;
    const event = new Event(isDropped ? 'drop' : 'change', { bubbles: true });
    picker.dispatchEvent(Object.assign(event, { dataTransfer }));
  };
  return page.evaluate(give, name, Buffer.from(content).toString('base64'), isDropped);
}

/** The paths in the list's folder that the server was asked for. */
export function listRequests({ host }) {
  return host.requests.filter((path) => path.includes('/list/'));
}
