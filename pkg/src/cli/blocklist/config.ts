// The file that `--config` names.

import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { inFile } from '../errors.js';
import { quoted } from '../output.js';
import { recordOptions } from '../records/options.js';
import type { Source } from './sources.js';

const LISTS = ['feeds', 'knownGood', 'allow', 'protect'] as const;
const TEXTS = ['path', 'name', 'column', 'field', 'encoding', 'delimiter', 'headerLine'];
const SWITCHES = ['ignoreQuery', 'lines', 'header', 'quotes'];

type Settings = Partial<
  Record<'name' | 'column' | 'field' | 'encoding' | 'delimiter' | 'headerLine', string> &
    Record<'ignoreQuery' | 'lines' | 'header' | 'quotes', boolean>
> & { path: string };

/** A missing list differs from an empty one: only an empty list drops what was published before. */
export type Config = Partial<Record<(typeof LISTS)[number], Source[]>>;

/** `encoding` is the default for files that do not set their own. */
export async function readConfig(path: string, encoding: string | undefined): Promise<Config> {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
    const lists = fieldsOf(Array.isArray(json) ? { feeds: json } : json, LISTS, 'the file');
    const entries = Object.entries(lists).map(([name, value]) => {
      const files = [value].flat().map((each, i) => settingsOf(each, `${name}[${i}]`));
      return [
        name,
        files.map((each) => besideFile(path, sourceOf({ ...(encoding && { encoding }), ...each }))),
      ];
    });
    return Object.fromEntries(entries);
  } catch (error) {
    throw inFile(path, error);
  }
}

function settingsOf(value: unknown, place: string): Settings {
  const given = typeof value === 'string' ? { path: value } : value;
  const fields = { path: undefined, ...fieldsOf(given, [...TEXTS, ...SWITCHES], place) };
  const entries = Object.entries<unknown>(fields).map(([name, setting]) => {
    if (SWITCHES.includes(name)) {
      if (typeof setting === 'boolean') return [name, setting];
      throw new Error(`${place}.${name} must be true or false`);
    }
    if (/string|number/.test(typeof setting) && setting !== '') return [name, `${setting}`];
    throw new Error(`${place}.${name} must be a string or a number`);
  });
  return Object.fromEntries(entries);
}

/** Each setting is converted to the flag of the same name, so that both are validated alike. */
function sourceOf(settings: Settings): Source {
  const { path, name, ignoreQuery, headerLine, lines, header, quotes, ...texts } = settings;
  const options = recordOptions({
    ...texts,
    'header-line': headerLine,
    lines: lines || undefined,
    header: header || undefined,
    'no-header': header === false || undefined,
    quotes: quotes || undefined,
    'no-quotes': quotes === false || undefined,
  });
  return { path, name, ignoreQuery, ...options };
}

/** A misspelt name is an error, as its setting would otherwise be lost. */
function fieldsOf(
  value: unknown,
  names: readonly string[],
  place: string,
): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    throw new Error(`${place} must be an object, with any of ${names.join(', ')}`);
  }
  const unknown = Object.keys(value).find((name) => !names.includes(name));
  if (unknown === undefined) return { ...value };
  throw new Error(`${place} has the unknown setting ${quoted(unknown)}; use ${names.join(', ')}`);
}

function besideFile(file: string, source: Source): Source {
  const { path } = source;
  return path === '-' || isAbsolute(path) ? source : { ...source, path: join(dirname(file), path) };
}
