import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain; charset=utf-8'],
]);

/**
 * @typedef {object} Site
 * @property {Record<string, string>} [folders] by URL prefix, the most specific first
 * @property {Map<string, Uint8Array | string>} [files] made in memory, by URL path
 * @property {Record<string, Promise<Site['files']>>} [later] files still being made, by URL prefix
 * @property {Record<string, string>} [headers] sent with every file
 */

/**
 * Answers requests as a static host does.
 * @param {Site} site
 * @returns {import('node:http').RequestListener}
 */
export function staticHost({ folders = {}, files, later = {}, headers }) {
  /** @param {string} path has no `..`, since it comes from `URL` and stays encoded */
  async function contentAt(path) {
    const [, coming] = Object.entries(later).find(([at]) => path.startsWith(at)) ?? [];
    if (coming) return (await coming)?.get(path);
    const [prefix = '', folder] = Object.entries(folders).find(([at]) => path.startsWith(at)) ?? [];
    return (
      files?.get(path) ?? (folder && (await readFile(join(folder, path.slice(prefix.length)))))
    );
  }

  return async (request, response) => {
    try {
      const path = new URL(request.url ?? '/', 'http://host').pathname.replace(
        /\/$/,
        '/index.html',
      );
      const content = await contentAt(path);
      if (content === undefined) throw new Error('not found');
      const type = TYPES.get(extname(path)) ?? 'application/octet-stream';
      response.writeHead(200, { ...headers, 'content-type': type }).end(content);
    } catch {
      response.writeHead(404).end('Not found');
    }
  };
}

/**
 * Serves static files on loopback.
 * @param {Site} site
 * @param {number} port 0 for any
 * @returns {Promise<{ origin: string, close(): void }>}
 */
export function serve(site, port) {
  const server = createServer(staticHost(site));
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({
        origin: `http://127.0.0.1:${port}`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
