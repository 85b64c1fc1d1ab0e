import { getSystemErrorMap } from 'node:util';
import { MaybesetError } from '../core/errors.js';

/** `text` with flags in place of the library's options, which it may have in backticks. */
export function withFlags(text: string): string {
  const flag = (name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return text
    .replaceAll('falsePositiveRate', '--rate')
    .replace(/`([a-z]+)`|\b(?:publicKey|keyType)\b/gi, (word, name) => flag(name ?? word));
}

/** The message to print. For a system error, only its description: "no such file or directory". */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof MaybesetError) return withFlags(error.message);
  const { errno, syscall } = error as NodeJS.ErrnoException;
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

/** `error`, with the file that it concerns in front. */
export function inFile(path: string, error: unknown): Error {
  const name = path === '-' ? 'standard input' : path;
  return new Error(`${name}: ${messageOf(error)}`, { cause: error });
}
