import { join } from 'node:path';
import type { Browser } from '../../extension/browser.js';
import { checkFolderName } from '../../published/manifest.js';
import { command } from '../command.js';
import { trustOptions } from '../open.js';
import { note } from '../output.js';
import { type Files, iconsIn, jsonFile, readIcons, readTemplate, sourceOf } from './assets.js';
import { checkKeys, idOf, listOf, nameOf, reportUrlOf, versionOf } from './checks.js';
import { readLocales } from './locales.js';
import { manifestFor } from './manifest.js';
import {
  checkReplaceable,
  checkZipReplaceable,
  defaultsFile,
  writeExtension,
  writeZip,
} from './output.js';
import { readSnapshot, SNAPSHOT_FOLDER } from './snapshot.js';

const BROWSERS: Browser[] = ['chrome', 'firefox'];

export const extension = command({
  summary: 'Write a browser extension that blocks what a published list names.',
  operands: '',
  options: {
    list: { value: 'URL', required: true, help: 'the published folder, or "none" to set it later' },
    'public-key': {
      value: 'KEY',
      repeats: true,
      help: 'the line that keygen printed; may be repeated',
    },
    unsigned: { help: 'go without a key, and let users choose another list' },
    'folder-name': {
      value: 'NAME',
      help: "the name that the publisher gave the folder (default: --list's last segment)",
    },
    snapshot: {
      value: 'DIR_OR_URL',
      help: 'the folder whose current version is packed, or "none" (default: --list)',
    },
    name: { value: 'NAME', required: true, help: 'what the browser and the warning call it' },
    out: {
      short: 'o',
      value: 'DIR',
      required: true,
      help: 'gets chrome, firefox, a zip of each, and the source for Mozilla',
    },
    id: { value: 'ID', help: "Firefox's id for it, such as guard@company.example" },
    icon: {
      value: 'FILE',
      repeats: true,
      help: 'a PNG of 128 by 128 pixels; repeat for other sizes',
    },
    version: { value: 'VERSION', help: 'such as 1.2.0 (default 1.0.0)' },
    'report-url': { value: 'URL', help: 'where "This is a mistake" leads: https or mailto' },
    locales: { value: 'DIR', help: 'translations, as in DIR/de/messages.json' },
  },

  async run(_, values) {
    const { 'public-key': publicKey, 'folder-name': folderName, unsigned, out } = values;
    if (!out) throw new Error('--out must name a folder');
    const list = listOf(values.list);
    await checkKeys(publicKey, unsigned === true);
    checkFolderName(folderName);
    const name = nameOf(values.name);
    const identity = { name, version: versionOf(values.version), id: idOf(values.id, name, list) };
    const reportUrl = reportUrlOf(values['report-url']);

    const files = await gather(values.icon, values.locales);
    const packed = await readSnapshot(values.snapshot, list, trustOptions(values));
    const snapshot = packed.size > 0 ? SNAPSHOT_FOLDER : undefined;
    const guard = { list, publicKey, folderName, snapshot, unsigned, editable: unsigned };
    for (const file of [...packed, defaultsFile({ guard, reportUrl })]) files.set(...file);
    const filesFor = (browser: Browser): Files => {
      const manifest = manifestFor(browser, { ...identity, icons: iconsIn(files) });
      return new Map(files).set('manifest.json', jsonFile(manifest));
    };

    const archive = join(out, 'firefox-source.zip');
    for (const browser of BROWSERS) await checkReplaceable(join(out, browser));
    await checkZipReplaceable(archive);
    for (const browser of BROWSERS) {
      const folder = join(out, browser);
      await writeExtension(folder, filesFor(browser));
      note(`${browser}: ${folder} and ${folder}.zip`);
    }
    await writeZip(archive, await sourceOf(filesFor('firefox')));
    note(`source and build steps, for Mozilla: ${archive}`);
    note(`version ${identity.version}; Firefox's id is ${identity.id}`);
  },
});

async function gather(icons: string[] | undefined, locales: string | undefined): Promise<Files> {
  const template = await readTemplate();
  if (icons) for (const path of Object.values(iconsIn(template))) template.delete(path);
  return new Map([
    ...template,
    ...(icons ? await readIcons(icons) : []),
    ...(locales === undefined ? [] : await readLocales(locales, template)),
  ]);
}
