// Reading a folder's files from a web server.

import { download, type Fetcher, fetchFailure } from '../core/download.js';
import type { MaybesetError } from '../core/errors.js';
import { pageError } from './manifest.js';
import type { Reader } from './reader.js';
import { backoff, TOLERATED_FAILURES } from './timing.js';

/** An hour. A wrong `Retry-After` must not stop a client for good. */
const MAX_PAUSE = 3_600_000;

export interface WebOptions {
  fetch: Fetcher | undefined;
  init: RequestInit;
  timeout: number;
}

/** Whether the host is slow or overloaded, which says nothing of the file. Asking again would not help. */
export function isUnavailable(error: unknown): boolean {
  const { cause, status } = error as MaybesetError;
  return /^(?:Timeout|Abort)Error| (?:408|429|5..)$/.test(`${(cause as Error)?.name} ${status}`);
}

export function webReader(folder: URL, { fetch: request, init, timeout }: WebOptions): Reader {
  const aborts = new Set<() => void>();
  let [failures, pausedUntil, isClosed] = [0, 0, false];
  let pausedBy: MaybesetError;

  function pauseAfter(error: MaybesetError, retryAfter: string): void {
    const now = Date.now();
    // Requests that were already under way do not make a pause double.
    if (now >= pausedUntil) failures++;
    const asked = 1000 * +retryAfter || Date.parse(retryAfter) - now;
    const excess = failures - (error.status === 429 ? 0 : TOLERATED_FAILURES);
    const pause = asked > 0 ? Math.min(asked, MAX_PAUSE) : excess > 0 ? backoff(excess) : 0;
    pausedUntil = Math.max(pausedUntil, now + pause);
    pausedBy = error;
  }

  return {
    async read({ file, limit, cache, timeouts = 1 }) {
      if (Date.now() < pausedUntil) throw pausedBy;
      const url = new URL(folder);
      url.pathname += file;
      // `AbortSignal.any` and `AbortSignal.timeout` would need far later browsers.
      const controller = new AbortController();
      const { signal } = controller;
      const giveUp = () => controller.abort(new DOMException('it took too long', 'TimeoutError'));
      const timer = setTimeout(giveUp, timeout * timeouts);
      const abort = () => controller.abort();
      aborts.add(abort);
      init.signal?.addEventListener('abort', abort);
      let headers: Headers | undefined;
      const send: Fetcher = async (...args) => {
        const response = await (request ?? fetch)(...args);
        ({ headers } = response);
        return response;
      };
      try {
        const settings = { ...init, ...(cache && cacheSetting(cache)), signal };
        const bytes = await new Promise<Uint8Array>((resolve, reject) => {
          // The caller's `fetch` may ignore the signal.
          signal.onabort = () => reject(fetchFailure(url, signal.reason));
          if (isClosed || init.signal?.aborted) abort();
          else download(url.href, settings, limit, send).then(resolve, reject);
        });
        failures = 0;
        return bytes;
      } catch (thrown) {
        const error = thrown as MaybesetError;
        if (isUnavailable(error)) pauseAfter(error, headers?.get('retry-after') ?? '');
        const isPage = error.code === 'TOO_LARGE' && /html/.test(`${headers?.get('content-type')}`);
        throw isPage ? pageError(file) : error;
      } finally {
        clearTimeout(timer);
        aborts.delete(abort);
        init.signal?.removeEventListener('abort', abort);
      }
    },
    close() {
      isClosed = true;
      for (const abort of aborts) {
        try {
          abort();
        } catch {
          // A Worker cannot touch another request's download, which ends with that request anyway.
        }
      }
    },
  };
}

/** Workers refuse `'reload'`, and with a compatibility date before November 2024 any `cache`. */
function cacheSetting(wanted: RequestCache): RequestInit | undefined {
  for (const cache of [wanted, 'no-store' as const]) {
    try {
      // The address is never requested.
      return new Request('http://localhost', { cache }) && { cache };
    } catch {}
  }
}
