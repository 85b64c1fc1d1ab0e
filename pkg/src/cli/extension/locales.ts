// A company's translations, and its own wording in English.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { typeName } from '../../core/errors.js';
import { inFile } from '../errors.js';
import { quoted } from '../output.js';
import { type Files, jsonFile } from './assets.js';

type Messages = Record<string, { message: string; placeholders?: object }>;

const LANGUAGE = /^[a-z]{2,3}(?:_(?:[A-Z]{2}|\d{3}))?$/;
const MAX_DESCRIPTION_LENGTH = 132;
const UTF_16_BY_BOM: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Reads a folder with the layout of `_locales`. Messages that it does not translate stay in English. */
export async function readLocales(folder: string, template: Files): Promise<Files> {
  const languages = (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
  if (languages.length === 0) throw inFile(folder, 'it has no language, such as de/messages.json');
  const builtIn: Messages = JSON.parse(`${template.get(localePath('en'))}`);
  const english = languages.includes('en') ? await readLocale(folder, 'en', builtIn) : builtIn;
  const locales: Files = new Map();
  for (const language of languages) {
    locales.set(localePath(language), jsonFile(await readLocale(folder, language, english)));
  }
  return locales;
}

async function readLocale(folder: string, language: string, english: Messages): Promise<Messages> {
  if (!LANGUAGE.test(language)) {
    throw inFile(join(folder, language), 'name it for a language, such as de or pt_BR');
  }
  const path = join(folder, language, 'messages.json');
  try {
    const given = JSON.parse(textOf(await readFile(path)));
    return { ...translated(english, given), language: { message: language.replace('_', '-') } };
  } catch (error) {
    throw inFile(path, error);
  }
}

/** Editors on Windows start a file with a byte-order mark, and some save it as UTF-16. */
function textOf(bytes: Buffer): string {
  const encoding = UTF_16_BY_BOM[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('its encoding is not known; save it as UTF-8');
  }
}

function translated(english: Messages, given: object): Messages {
  if (typeName(given) !== 'Object') throw new Error('it must hold an object of messages');
  const messages = { ...english };
  for (const [name, entry] of Object.entries(given)) {
    const message = entry?.message;
    if (!Object.hasOwn(english, name)) throw new Error(`there is no message ${quoted(name)}`);
    if (typeof message !== 'string') throw new Error(`"${name}" needs a "message"`);
    // Translation tools leave empty what is not translated yet.
    if (!message.trim()) continue;
    if (name === 'direction' && !/^(?:ltr|rtl)$/i.test(message)) {
      throw new Error(`"direction" must be ltr or rtl, not ${quoted(message)}`);
    }
    if (name === 'description' && message.length > MAX_DESCRIPTION_LENGTH) {
      throw new Error(
        `the stores take a "description" of ${MAX_DESCRIPTION_LENGTH} characters at most`,
      );
    }
    // A placeholder that is not defined would keep Chrome from loading the extension.
    for (const [whole, placeholder = ''] of message.matchAll(/\$(\w+)\$/g)) {
      if (Object.hasOwn(english[name]?.placeholders ?? {}, placeholder.toLowerCase())) continue;
      throw new Error(`"${name}" has no placeholder ${whole}`);
    }
    messages[name] = { ...english[name], message };
  }
  return messages;
}

function localePath(language: string): string {
  return `_locales/${language}/messages.json`;
}
