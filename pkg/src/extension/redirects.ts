import { ORIGINS } from './browser.js';

const MAX_REDIRECTS = 1000;

/** Records recent redirects, since Chrome reports only the first and the last URL of a download. */
export class Redirects {
  /** Maps each URL to the URL that last redirected to it. The oldest entry is first. */
  private readonly sources = new Map<string, string>();

  constructor() {
    chrome.webRequest.onBeforeRedirect.addListener(
      ({ url, redirectUrl }) => this.add(url, redirectUrl),
      { urls: ORIGINS, types: ['main_frame', 'sub_frame', 'other'] },
    );
  }

  /** The redirect chain from `first` to `last`, including both, in reverse order. */
  between(first: string, last: string): string[] {
    const hops = new Set([last]);
    // Iterating over a `Set` also visits what the loop adds. A cycle adds nothing new, so the loop ends.
    for (const hop of hops) if (hop !== first) hops.add(this.sources.get(hop) ?? first);
    return [...hops.add(first)];
  }

  private add(source: string, target: string): void {
    this.sources.delete(target);
    this.sources.set(target, source);
    const [oldest = ''] = this.sources.keys();
    if (this.sources.size > MAX_REDIRECTS) this.sources.delete(oldest);
  }
}
