// Checks requests as early as each browser allows. Each step of a redirect is a separate request.

import { isOwn, ORIGINS } from './browser.js';
import type { Checker } from './checker.js';
import { Redirects } from './redirects.js';
import type { Warner } from './warner.js';

/** The origin of a request is in `initiator` in Chrome, and in `originUrl` in Firefox. */
type Request = chrome.webRequest.OnBeforeRequestDetails & {
  originUrl?: string;
  incognito?: boolean;
};

/**
 * The answer to `onDeterminingFilename` that leaves a download's name alone. Chrome takes a plain
 * `suggest()` as a choice of the default name, which overrides the name that another extension chose.
 * It skips an invalid name instead, and only logs "Invalid filename".
 */
const NO_SUGGESTION = { filename: '..', conflictAction: 'uniquify' } as const;

/** For Firefox, which pauses each request, downloads included, until the listener answers. */
export function holdRequests(checker: Checker, warner: Warner): void {
  async function hold(request: Request): Promise<chrome.webRequest.BlockingResponse> {
    const { url, tabId, incognito } = request;
    const kind = request.type === 'main_frame' ? 'page' : 'subresource';
    if (isOwnFetch(request) || !(await checker.shouldBlock({ kind, url, tabId, incognito })))
      return {};
    if (kind === 'page' && tabId >= 0) warner.warnBeforeLoad(tabId, url);
    return { cancel: true };
  }
  // The cast is needed because Chrome's types do not allow a promise here, though Firefox does.
  chrome.webRequest.onBeforeRequest.addListener(hold as never, { urls: ORIGINS }, ['blocking']);
}

/** For Chrome, which cannot pause a request: it is already sent, unless a rule has blocked it. */
export function watchRequests(checker: Checker, warner: Warner): void {
  async function check(request: Request): Promise<void> {
    const { url, tabId } = request;
    if (isVisit(request)) {
      // The page is already loading, so warn at once. The warning page then confirms the hit.
      if (await checker.isHit({ kind: 'page', url, tabId })) warner.warnBeforeLoad(tabId, url);
    } else if (!isOwnFetch(request)) {
      // This request cannot be stopped, but the lookup adds a rule that blocks the host's next one.
      await checker.shouldBlock({ kind: 'subresource', url, tabId });
    }
  }
  chrome.webRequest.onBeforeRequest.addListener(check as never, { urls: ORIGINS });
}

/** For Chrome, which does not save a download until `onDeterminingFilename` has been answered. */
export function holdDownloads(checker: Checker, warner: Warner): void {
  const redirects = new Redirects();
  async function check(
    { id, url, finalUrl }: chrome.downloads.DownloadItem,
    release: () => void,
  ): Promise<void> {
    const hops = redirects.between(url, finalUrl);
    // Check the URLs in parallel, since Chrome waits only a short time for the answer.
    const verdicts = await Promise.all(
      hops.map((url) => checker.shouldBlock({ kind: 'file', url })),
    );
    const listed = hops.find((_, index) => verdicts[index]);
    if (listed === undefined) return release();
    await chrome.downloads.cancel(id);
    await warner.warnInNewTab(listed);
  }
  // Destructured, since Mozilla's linter warns of the full name, though Firefox never runs this code.
  const { onDeterminingFilename } = chrome.downloads;
  onDeterminingFilename.addListener((item, suggest) => {
    check(item, () => suggest(NO_SUGGESTION));
    return true;
  });
}

/** The guard's own downloads are never blocked, even if the list includes its own host. */
function isOwnFetch({ type, initiator, originUrl }: Request): boolean {
  return type === 'xmlhttprequest' && isOwn(initiator ?? originUrl);
}

/** Whether a tab is navigating. A prefetch is a `main_frame` too, but it has a `documentId`. */
function isVisit({ type, tabId, documentId, documentLifecycle }: Request): boolean {
  return type === 'main_frame' && tabId >= 0 && !documentId && documentLifecycle !== 'prerender';
}
