import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range, serve } from './helpers.js';

/** The shards' files in `folder`, in the order of their numbers. */
export function shardFiles(folder) {
  return readdirSync(folder)
    .filter((name) => name.startsWith('shard-'))
    .sort();
}

/** Every file of `folder`, by name. */
export function contentsOf(folder) {
  const names = readdirSync(folder).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'hex')]));
}

/** Serves `folder` at /hot/ until the test `t` ends, and notes each request. */
export async function serveFolder(t, folder) {
  const requests = [];
  const origin = await serve(t, (request, response) => {
    requests.push(request);
    const [path] = request.url.split('?');
    try {
      if (!path.startsWith('/hot/')) throw new Error('elsewhere');
      response.end(readFileSync(join(folder, basename(path))));
    } catch {
      response.writeHead(404).end();
    }
  });
  const shardRequests = () => requests.map(({ url }) => url).filter((url) => /shard-/.test(url));
  return { url: `${origin}/hot/`, requests, shardRequests };
}

export const lines = (keys) => `${keys.join('\n')}\n`;

export const holdsAll = async (filter, keys) => (await filter.hasMany(keys)).every(Boolean);

/** The lines of `shards split`, in the order that `shards solve` needs. */
export function sorted(text) {
  const rows = text.split('\n').filter(Boolean);
  return lines(rows.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)));
}

/** The keys of two versions of a set. */
export const [OLD, NEW] = [range(2000, 'old-'), range(3000, 'new-')];
