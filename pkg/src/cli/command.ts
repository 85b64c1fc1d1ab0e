// Declaring commands: their arguments, their help, and their exit status.

import { parseArgs } from 'node:util';
import { useFlags } from './errors.js';
import { print, table } from './output.js';

export const EXIT = { success: 0, noMatch: 1, error: 2 } as const;

/** A search keeps its status in `process.exitCode`, where `print` reads it if the output pipe closes. */
export function startSearch(): void {
  process.exitCode = EXIT.noMatch;
}

export function noteMatch(): void {
  process.exitCode = EXIT.success;
}

export interface Command {
  summary: string;
  /** `name` is what was typed to get here, such as `maybeset build`. */
  run(args: string[], name: string): Promise<void>;
}

interface Option {
  help: string;
  /** The placeholder for its value. Without one, the option is a switch. */
  value?: string;
  short?: string;
  required?: true;
  repeats?: true;
}

type ValueOf<O extends Option> = O extends { repeats: true }
  ? string[] | undefined
  : O extends { required: true }
    ? string
    : (O extends { value: string } ? string : true) | undefined;

export type Values<Options extends Record<string, Option>> = {
  [Name in keyof Options]: ValueOf<Options[Name]>;
};

interface Declaration<Options extends Record<string, Option>> {
  summary: string;
  /** The positional arguments, such as `FILTER [KEY...]`. Used both for help and to check the arguments. */
  operands: string;
  options: Options;
  run(operands: string[], values: Values<Options>): Promise<void>;
}

export function command<const Options extends Record<string, Option>>(
  declaration: Declaration<Options>,
): Command {
  const { summary, operands, options } = declaration;
  return {
    summary,
    async run(args, name) {
      const usage = `Usage: ${[name, operands, ...requiredOptions(options)].filter(Boolean).join(' ')}`;
      const { values, positionals } = parse(args, options);
      if (values.help) {
        const rows = Object.entries(options).map(([long, o]) => [spelling(long, o), o.help]);
        return print(`${summary}\n\n${usage}\n\n${table(rows)}`);
      }
      const problem = checkOperands(operands, positionals) ?? checkValues(options, values);
      if (problem) throw new Error(`${problem}\n${usage}`);
      useFlags(Object.keys(options));
      return declaration.run(positionals, unwrap(options, values) as Values<Options>);
    },
  };
}

/** A command whose first argument chooses among `commands`. A function loads one only if it is needed. */
export function group(
  summary: string,
  commands: Record<string, Command | (() => Promise<Command>)>,
): Command {
  const loaded = async (each: Command | (() => Promise<Command>)) =>
    typeof each === 'function' ? each() : each;
  return {
    summary,
    async run([chosen = '', ...args], name) {
      const found = Object.hasOwn(commands, chosen) ? commands[chosen] : undefined;
      if (found) return (await loaded(found)).run(args, `${name} ${chosen}`);
      const rows = await Promise.all(
        Object.entries(commands).map(async ([word, each]) => [word, (await loaded(each)).summary]),
      );
      const usage = `Usage: ${name} COMMAND [--help]\n\n${table(rows)}`;
      if (['--help', '-h', 'help'].includes(chosen)) return print(`${summary}\n\n${usage}`);
      throw new Error(`${chosen ? `unknown command "${chosen}"` : 'no command'}\n${usage.trim()}`);
    },
  };
}

/** The value of a numeric option, if it was given. */
export function numeric(long: string, text: string): number;
export function numeric(long: string, text: string | undefined): number | undefined;
export function numeric(long: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() !== '' && !Number.isNaN(Number(text))) return Number(text);
  throw new Error(`--${long} must be a number, such as 0.01, 5000 or 1e6, not "${text}"`);
}

/** `true` for `--LONG`, `false` for `--no-LONG`, and `undefined` for neither. */
export function negatable<Long extends string>(
  values: Record<NoInfer<Long> | `no-${NoInfer<Long>}`, true | undefined>,
  long: Long,
): boolean | undefined {
  const [on, off] = [values[long], values[`no-${long}`]];
  if (on && off) throw new Error(`give --${long} or --no-${long}, not both`);
  return off ? false : on;
}

type Parsed = Record<string, (string | boolean)[] | undefined>;

/** Collects every use of each option, so that a repeated option is an error, not a silent override. */
function parse(
  args: string[],
  options: Record<string, Option>,
): { values: Parsed; positionals: string[] } {
  const all: Record<string, Option> = { ...options, help: { help: '', short: 'h' } };
  const config = Object.entries(all).map(([long, { value, short }]) => [
    long,
    { type: value ? 'string' : 'boolean', multiple: true, ...(short && { short }) },
  ]);
  const parsed = parseArgs({ args, options: Object.fromEntries(config), allowPositionals: true });
  return { values: parsed.values as Parsed, positionals: parsed.positionals };
}

function unwrap(options: Record<string, Option>, values: Parsed): object {
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([long, all]) => [long, options[long]?.repeats ? all : all?.[0]]),
  );
}

function checkOperands(declared: string, given: string[]): string | undefined {
  const names = declared.split(' ').filter(Boolean);
  const missing = names[given.length];
  if (missing && !missing.startsWith('[')) return `${missing.replace('...', '')} is missing`;
  const isExtra = given.length > names.length && !declared.includes('...');
  return isExtra ? `unexpected argument "${given[names.length]}"` : undefined;
}

function checkValues(options: Record<string, Option>, values: Parsed): string | undefined {
  for (const [long, { required, repeats }] of Object.entries(options)) {
    const uses = values[long]?.length ?? 0;
    if (required && uses === 0) return `--${long} is missing`;
    if (!repeats && uses > 1) return `--${long} is given ${uses} times; give it once`;
  }
  return undefined;
}

function requiredOptions(options: Record<string, Option>): string[] {
  const required = Object.entries(options).filter(([, option]) => option.required);
  return required.map(
    ([long, { short, value }]) => `${short ? `-${short}` : `--${long}`} ${value}`,
  );
}

function spelling(long: string, { short, value }: Option): string {
  return `${short ? `-${short}, ` : ''}--${long}${value ? ` ${value}` : ''}`;
}
