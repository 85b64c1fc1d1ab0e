import { getSystemErrorMap } from 'node:util';
import type { MaybesetError } from '../core/errors.js';

/** The library's options whose flag has another name in some commands. */
const ALIASES: Record<string, string> = {
  falsePositiveRate: 'rate',
  knownKeys: 'known-key',
  out: 'output',
};

let flags: string[] = [];

/** From now on, messages name these flags, those of the running command, for the library's options. */
export function useFlags(names: string[]): void {
  flags = names;
}

function nameOf(option: string): string {
  const dashed = option.replace(/[A-Z]/g, '-$&').toLowerCase();
  const flag = flags.find((name) => name === dashed || name === ALIASES[option]);
  return flag ? `--${flag}` : option;
}

/** The message to print. For a system error, only its description: "no such file or directory". */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { option, reword } = error as MaybesetError;
  if (option && reword) return reword(nameOf(option), nameOf);
  const { errno, syscall } = error as NodeJS.ErrnoException;
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

/** `error`, with the file that it concerns in front. */
export function inFile(path: string, error: unknown): Error {
  const name = path === '-' ? 'standard input' : path;
  return new Error(`${name}: ${messageOf(error)}`, { cause: error });
}
