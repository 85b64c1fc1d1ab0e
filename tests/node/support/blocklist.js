import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UrlBlocklist } from 'maybeset';
import { workspace } from './cli.js';
import { range, serve } from './helpers.js';

/** The hosts `${prefix}0.example`, `${prefix}1.example` and so on. */
export function hosts(count, prefix = 'bad-') {
  return range(count, prefix).map((name) => `${name}.example`);
}

/** Asserts that `list` flags each of `flagged`, and none of `clear`. */
export function assertFlags(list, flagged, clear = []) {
  const missed = flagged.filter((url) => !list.has(url));
  const mistaken = clear.filter((url) => list.has(url));
  assert.deepEqual({ missed, mistaken }, { missed: [], mistaken: [] });
}

/** Asserts what the list of `lines` flags, and that it skips just the lines `skipped`. */
export function assertReads(lines, { flagged = [], clear = [], skipped = [] }) {
  const list = UrlBlocklist.build(lines);
  assert.deepEqual(
    list.skipped.map(({ text }) => text),
    skipped,
  );
  assertFlags(list, flagged, clear);
}

/** The verdicts of the folder `site`. */
export function verdicts(cli, ...urls) {
  return cli
    .run(['blocklist', 'check', 'site', ...urls])
    .stdout.match(/^\w+/gm)
    .join(' ');
}

/** A workspace that publishes lines to its folder `site`. */
export function publisher(t, files) {
  const cli = workspace(t, files);
  return {
    ...cli,
    /** Returns the command's messages. */
    publish(lines, ...options) {
      writeFileSync(cli.path('list.txt'), `${lines.join('\n')}\n`);
      const { status, stderr } = cli.run([
        'blocklist',
        'publish',
        'list.txt',
        '-o',
        'site',
        ...options,
      ]);
      assert.equal(status, 0, stderr);
      return stderr;
    },
    read: (file) => readFileSync(join(cli.path('site'), file)),
  };
}

/**
 * Serves a publisher's folder, and records the requests. `tamper(file, read)` may give other bytes,
 * or throw for a 404; a promise that never settles stalls the request.
 */
export async function host(t, { read }) {
  const site = { requests: [], tamper: undefined };
  site.origin = await serve(t, async ({ url, headers }, response) => {
    const file = url.replace('/lists/', '');
    site.requests.push({ file, headers });
    try {
      response.end((await site.tamper?.(file, read)) ?? read(file));
    } catch {
      response.writeHead(404).end('<!doctype html><title>Not found</title>');
    }
  });
  site.url = `${site.origin}/lists`;
  /** The kinds of file asked for since the last call. */
  site.asked = () => site.requests.splice(0).map(({ file }) => file.match(/[a-z]+/)[0]);
  return site;
}

export function unreachable() {
  throw new Error('not found');
}
