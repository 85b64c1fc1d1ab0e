// Where a folder's files come from: a web server, or the disk.

import { MaybesetError } from '../core/errors.js';
import { diskReader, fileUrlOf } from './disk.js';
import type { Reader } from './reader.js';
import { type WebOptions, webReader } from './web.js';

/** The start of a URL. A scheme has two letters or more, and a Windows drive has one. */
export const URL_START: RegExp = /^[a-z][a-z\d+.-]+:\/\//i;
const FOLDER_END = /\/(?:manifest\.(?:json|mset))?$/;

export interface Source extends Reader {
  /** The folder's URL, without its query. */
  address: string;
  query: string;
  /** In milliseconds. */
  timeout: number;
}

/** The URL of the folder at `place`, which is that or its manifest. Its path ends with a slash. */
export function folderUrl(place: string | URL): URL {
  const page = globalThis.location?.href;
  try {
    const isPath = !page && !URL_START.test(`${place}`);
    if (place === '' || !(typeof place === 'string' || place.href)) throw new TypeError();
    const url = isPath ? fileUrlOf(`${place}`) : new URL(place, page);
    url.pathname = `${url.pathname.replace(FOLDER_END, '')}/`;
    return url;
  } catch {
    throw new MaybesetError('INVALID_URL', 'the folder must be a URL, or in Node a path');
  }
}

/** The name that a folder at `url` is taken to have. At the root of a host, it is empty. */
export function lastSegment({ pathname }: URL): string {
  const segment = pathname.split('/').filter(Boolean).pop() ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function sourceAt(url: URL, options: WebOptions): Source {
  return {
    address: `${url}`.replace(/[?#].*/, ''),
    query: url.search,
    timeout: options.timeout,
    ...(url.protocol === 'file:' ? diskReader(url) : webReader(url, options)),
  };
}
