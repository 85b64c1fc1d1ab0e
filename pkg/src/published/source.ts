// Where a folder's files come from: a web server, or the disk.

import { download, type Fetcher } from '../core/download.js';
import { checkSize, MaybesetError } from '../core/errors.js';
import { MANIFEST_FILE } from './manifest.js';
import { builtin } from './platform.js';

/** The start of a URL. A scheme has two letters or more, and a Windows drive has one. */
export const URL_START: RegExp = /^[a-z][a-z\d+.-]+:\/\//i;
const FOLDER_END = /\/(?:manifest\.(?:json|mset))?$/;

export interface Wanted {
  file: string;
  /** In bytes. Any more is `TOO_LARGE`. */
  limit: number;
  cache?: RequestCache | undefined;
  /** How many times the usual timeout it gets. */
  patience?: number;
}

export interface Source {
  /** The folder's URL, without its query. */
  address: string;
  query: string;
  /** In milliseconds. */
  timeout: number;
  read(wanted: Wanted): Promise<Uint8Array>;
}

interface WebOptions {
  fetch: Fetcher | undefined;
  init: RequestInit;
  timeout: number;
}

/** `place` is the folder, or its manifest. */
export function sourceAt(place: string | URL, options: WebOptions): Source {
  const page = globalThis.location?.href;
  let url: URL;
  try {
    const isPath = !page && !URL_START.test(`${place}`);
    if (place === '' || !(typeof place === 'string' || place.href)) throw new TypeError();
    url = isPath ? builtin('url').pathToFileURL(`${place}`) : new URL(place, page);
  } catch {
    const message = `the folder must be a URL, or in Node a path`;
    throw new MaybesetError('INVALID_URL', message);
  }
  url.pathname = `${url.pathname.replace(FOLDER_END, '')}/`;
  const read = url.protocol === 'file:' ? diskReader(url) : webReader(url, options);
  return {
    address: `${url}`.replace(/[?#].*/, ''),
    query: url.search,
    timeout: options.timeout,
    read,
  };
}

/** Whether the host is slow or overloaded, which says nothing of the file. Asking again would not help. */
export function isUnavailable(error: unknown): boolean {
  const { cause, status } = error as MaybesetError;
  return /^(?:Timeout|Abort)Error| (?:408|429|5..)$/.test(`${(cause as Error)?.name} ${status}`);
}

function webReader(folder: URL, { fetch, init, timeout }: WebOptions): Source['read'] {
  return ({ file, limit, cache, patience = 1 }) => {
    const url = new URL(folder);
    url.pathname += file;
    // `AbortSignal.any` and `AbortSignal.timeout` would need far later browsers.
    const controller = new AbortController();
    const giveUp = () => controller.abort(new DOMException('it took too long', 'TimeoutError'));
    const timer = setTimeout(giveUp, timeout * patience);
    const abort = () => controller.abort();
    init.signal?.addEventListener('abort', abort);
    if (init.signal?.aborted) abort();
    const settings = { ...init, ...(cache && { cache }), signal: controller.signal };
    return download(url.href, settings, limit, fetch).finally(() => {
      clearTimeout(timer);
      init.signal?.removeEventListener('abort', abort);
    });
  };
}

function diskReader(folder: URL): Source['read'] {
  let real: string | undefined;
  return async ({ file, limit }) => {
    try {
      const fs = builtin('fs/promises');
      // A link to the folder may move, and a version's files are where its manifest was.
      if (!real || file === MANIFEST_FILE) real = await fs.realpath(folder);
      const path = `${real}/${file}`;
      checkSize(path, (await fs.stat(path)).size, limit);
      return await fs.readFile(path);
    } catch (cause) {
      if (cause instanceof MaybesetError) throw cause;
      throw new MaybesetError('FETCH_FAILED', `cannot read ${file} (${cause})`, { cause });
    }
  };
}
