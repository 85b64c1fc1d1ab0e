// A signed list, and a server on loopback that stands in for every `.example` site.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { host } from '../../node/support/blocklist.js';
import { serve } from '../../node/support/helpers.js';
import { maybeset, newFolder, newKey } from './package.js';

export const DAY = 86_400_000;
export const FEEDS = {
  phishing: ['bad.example', 'good.example/trap'],
  malware: ['good.example/file.exe'],
};

/**
 * A list's host, with `publish(feeds)`, and the `options` that make an extension follow it. They take the
 * snapshot from disk, since this process cannot serve it while it waits for the command.
 */
export async function startList(t, feeds = FEEDS, settings = {}) {
  const [folder, key] = [newFolder(), newKey()];
  let out = join(folder, 'lists');
  const list = await host(t, { read: (file) => readFileSync(join(out, file)) });
  list.publicKey = key.publicKey;
  /** With a `shift` of the clock or another `signer`, it starts the folder afresh. */
  list.publish = (feeds, { shift, signer, flags = [] } = {}) => {
    if (shift !== undefined || signer) out = join(newFolder(), 'lists');
    const lists = Object.entries(feeds).flatMap(([name, lines]) => {
      writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
      return ['--list', `${name}=${join(folder, name)}`];
    });
    const options = ['--sign', (signer ?? key).file, '--allow-shrink', '--out', out];
    maybeset(['blocklist', 'publish', ...lists, ...options, ...flags], shift);
    list.options = ['--list', list.url, '--public-key', key.publicKey, '--snapshot', out];
  };
  list.publish(feeds, settings);
  return list;
}

/**
 * A page shows its host and path, and then the `html` of its query. `*.exe` is a download, and `*.js`
 * a script that adds its host to `ran`. `pages` has handlers for other paths.
 */
export async function startWeb(t) {
  const web = { requests: [], pages: {} };
  const origin = await serve(t, (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const [place, query] = [url.hostname + url.pathname, url.searchParams];
    const send = (type, body, headers) =>
      response
        .writeHead(200, { 'content-type': type, 'cache-control': 'no-store', ...headers })
        .end(body);
    web.requests.push(place);
    if (web.pages[url.pathname]) web.pages[url.pathname](response);
    else if (query.has('to')) response.writeHead(302, { location: query.get('to') }).end();
    else if (place.endsWith('.js')) send('text/javascript', `ran.push('${url.hostname}')`);
    else if (place.endsWith('.exe')) {
      // Under its own name, Chromium would hold it back whether it is listed or not.
      const name = `${place.replace(/\W/g, '-')}.dat`;
      send('application/octet-stream', place, {
        'content-disposition': `attachment; filename=${name}`,
      });
    } else
      send('text/html', `<script>ran = []</script><h1>${place}</h1>${query.get('html') ?? ''}`);
  });
  /** The URL of a `place` such as `good.example/page`. */
  web.at = (place, query) => {
    const url = new URL(`http://${place}`);
    url.port = new URL(origin).port;
    if (query) url.search = new URLSearchParams(query);
    return url.href;
  };
  web.count = (start) => web.requests.filter((place) => place.startsWith(start)).length;
  return web;
}
