// The files that go into an extension: the package's own, and the company's icons.

import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { inFile } from '../errors.js';

/** File contents by relative path, with `/` as the separator. */
export type Files = Map<string, Uint8Array>;

const TEMPLATE = fileURLToPath(new URL('../../../extension', import.meta.url));
/** The files that the source archive's build makes. */
const GENERATED = ['maybeset.js', 'maybeset.wasm'];
/** A PNG's signature, and the length and name of its first chunk, which holds its size. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PNG_END = 'IEND';
/** Chrome's store asks for this one. Browsers scale it to the sizes that are missing. */
const STORE_ICON_SIZE = 128;

/** The pages and the library, as `npm run build` left them. */
export async function readTemplate(): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(TEMPLATE, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile())
      files.set(relative(TEMPLATE, path).replaceAll(sep, '/'), await readFile(path));
  }
  return files;
}

/** What Mozilla asks for with generated code: its source, and steps that build `extension` again. */
export async function sourceOf(extension: Files): Promise<Files> {
  const source: Files = new Map(
    Object.entries(unzipSync(await readFile(`${TEMPLATE}-source.zip`))),
  );
  for (const [name, bytes] of extension) {
    if (!GENERATED.includes(name)) source.set(`extension/${name}`, bytes);
  }
  return source;
}

export async function readIcons(paths: string[]): Promise<Files> {
  const icons: Files = new Map();
  for (const path of paths) {
    const png = await readFile(path).catch((error) => Promise.reject(inFile(path, error)));
    const isPng = png.subarray(0, PNG_START.length).equals(PNG_START) && png.includes(PNG_END, 24);
    if (!isPng) throw inFile(path, 'an icon must be a whole PNG file');
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    if (width !== height) throw inFile(path, `an icon must be square, not ${width} by ${height}`);
    if (icons.has(iconPath(width))) throw inFile(path, `another icon is ${width} pixels wide too`);
    icons.set(iconPath(width), png);
  }
  if (icons.has(iconPath(STORE_ICON_SIZE))) return icons;
  throw new Error(`the stores need an --icon of ${STORE_ICON_SIZE} by ${STORE_ICON_SIZE} pixels`);
}

function iconPath(width: number): string {
  return `icons/${width}.png`;
}

/** The paths of the icons among `files`, by their widths. */
export function iconsIn(files: Files): Record<number, string> {
  const matches = [...files.keys()].map((path) => /^icons\/(\d+)\.png$/.exec(path));
  return Object.fromEntries(matches.flatMap((match) => (match ? [[match[1], match[0]]] : [])));
}

export function jsonFile(value: object): Uint8Array {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
