// How to use a visitor's list outside this page.

import { find } from '../shared/dom.js';

/**
 * A name that no browser changes as it saves the file, and that no shell needs quoted.
 * @param {string} source the name of the list's file
 */
export function downloadName(source) {
  const stem = source.replace(/(?:\.\w+)?(?:\.gz)?$/i, '').match(/[\p{L}\p{M}\p{N}_]+/gu);
  return `${stem?.join('-') ?? 'list'}.mset`;
}

/** @param {string} source the name of the list's file */
export function showUsage(source) {
  const file = downloadName(source);
  find('#query-command').textContent = `npx maybeset query ${file} https://bad.example/`;
  find('#fetch-code').textContent = `await UrlBlocklist.fetch('${file}')`;
  find('#publish-command').textContent =
    `npx maybeset blocklist publish ${asOperand(source)} --out list`;
}

/**
 * A file's name as a POSIX shell and the command must be given it.
 * @param {string} name
 */
function asOperand(name) {
  const path = name.startsWith('-') ? `./${name}` : name;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
