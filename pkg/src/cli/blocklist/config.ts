// The file that `--config` names.

import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { inFile } from '../errors.js';
import { quoted } from '../output.js';
import type { Source } from './sources.js';

const LISTS = ['feeds', 'knownGood', 'allow', 'protect'] as const;
const SETTINGS = ['path', 'column', 'field', 'encoding', 'ignoreQuery'];

/** A list that is left out is not the same as an empty one, which is dropped on purpose. */
export type Config = Partial<Record<(typeof LISTS)[number], Source[]>>;

/** `encoding` is for the files that name none. */
export async function readConfig(path: string, encoding: string | undefined): Promise<Config> {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(await readFile(path)));
    const lists = fieldsOf(Array.isArray(json) ? { feeds: json } : json, LISTS, 'the file');
    const entries = Object.entries(lists).map(([name, value]) => {
      const sources = [value].flat().map((each, i) => sourceOf(each, `${name}[${i}]`));
      return [name, sources.map((source) => ({ encoding, ...besideFile(path, source) }))];
    });
    return Object.fromEntries(entries);
  } catch (error) {
    throw inFile(path, error);
  }
}

function sourceOf(value: unknown, place: string): Source {
  const fields = fieldsOf(typeof value === 'string' ? { path: value } : value, SETTINGS, place);
  if (typeof fields.column === 'number') fields.column = `${fields.column}`;
  for (const [name, setting] of Object.entries({ path: undefined, ...fields })) {
    const isSwitch = name === 'ignoreQuery';
    if (isSwitch ? typeof setting === 'boolean' : typeof setting === 'string' && setting) continue;
    throw new Error(`${place}.${name} must be ${isSwitch ? 'true or false' : 'a text, not empty'}`);
  }
  if (fields.column && fields.field) throw new Error(`give ${place} a column or a field, not both`);
  return fields as unknown as Source;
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
