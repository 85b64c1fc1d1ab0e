// Validates the flags early, with a remedy, for whatever a browser or an extension store would
// reject.

import { createHash } from 'node:crypto';
import { checkAddress, hostOf } from '../../extension/urls.js';
import { importPublicKeys } from '../../published/signature.js';
import { messageOf } from '../errors.js';
import { quoted } from '../output.js';

/** The stricter of the two stores' limits. */
const MAX_NAME_LENGTH = 45;
const MAX_ID_LENGTH = 80;
const MAX_VERSION_PART = 65_535;

function invalid(option: string, expected: string, value: string): Error {
  return new Error(`--${option} must be ${expected}, not ${quoted(value)}`);
}

/** With `none`, an administrator sets the list's URL later, by policy. */
export function listOf(text: string): string | undefined {
  try {
    return text === 'none' ? undefined : checkAddress(text);
  } catch (error) {
    throw new Error(`--list: ${messageOf(error)}`);
  }
}

export async function checkKeys(keys: string[] | undefined, isUnsigned: boolean): Promise<void> {
  if (keys && isUnsigned) throw new Error('give --public-key or --unsigned, not both');
  if (isUnsigned) return;
  if (!keys) {
    throw new Error(
      "--public-key is missing; without one, whoever can write to the list's host decides what is blocked. To accept that, give --unsigned",
    );
  }
  await importPublicKeys(keys);
}

export function nameOf(text: string): string {
  const name = text.trim();
  const { length } = [...name];
  if (length < 2 || length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) {
    throw invalid('name', `one line of 2 to ${MAX_NAME_LENGTH} characters`, text);
  }
  // Browsers replace `__MSG_name__` with a translation from `_locales`.
  if (name.includes('__MSG_')) throw invalid('name', 'free of "__MSG_"', text);
  return name;
}

export function versionOf(text = '1.0.0'): string {
  const parts = text.split('.');
  const isPart = (part: string) => /^(?:0|[1-9]\d*)$/.test(part) && +part <= MAX_VERSION_PART;
  if (parts.length <= 4 && parts.every(isPart) && /[1-9]/.test(text)) return text;
  throw invalid('version', `up to four numbers of at most ${MAX_VERSION_PART}, as in 1.2.0`, text);
}

/** The default ID hashes the list's host and the name, so it is unique, and stable across versions. */
export function idOf(text: string | undefined, name: string, list = ''): string {
  const digest = createHash('sha256')
    .update(`${hostOf(list)} ${name}`)
    .digest('hex');
  const id = text ?? `${digest.slice(0, 16)}@maybeset`;
  const isAddress = /^[\w.-]*@[\w.-]+$/.test(id) && id.length <= MAX_ID_LENGTH;
  if (isAddress || /^\{[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}$/i.test(id)) return id;
  throw invalid('id', `like guard@company.example, in at most ${MAX_ID_LENGTH} characters`, id);
}

export function reportUrlOf(text: string | undefined): string | undefined {
  if (text === undefined || (URL.canParse(text) && /^(?:https:\/\/|mailto:)./.test(text)))
    return text;
  throw invalid('report-url', 'a URL that starts with https:// or mailto:', text);
}
