// The JavaScript and the types through which pkg/src uses a module.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const COMMON_FUNCTIONS = ['reserve_room', 'free_room', 'use_for_keys'];
/** Where each is in pkg/src/core, and the module's functions that its constructor takes. */
const KEY_BUFFERS = {
  KeyBuffer: { file: 'key-buffer', functions: COMMON_FUNCTIONS },
  FastKeyBuffer: {
    file: 'fast-key-buffer',
    functions: [...COMMON_FUNCTIONS, 'spell_integers', 'find_ends'],
  },
};

/**
 * A script that exports `binary` as text; pkg/src/core/inlined.ts describes it.
 * @param {Uint8Array} binary
 */
export function inlined(binary) {
  const characters = Array.from(binary, (byte) => {
    const low = String.fromCharCode((byte + 45) & 0x7f);
    return byte >= 0x80 ? `_${low}` : low.replace(/[_^]/, '^$&');
  });
  return `export const binary = ${JSON.stringify(characters.join(''))};\n`;
}

/**
 * Joins wasm-bindgen's glue to an `engine` that starts the module. The glue for bundlers has no
 * loader of its own, so this one does what a bundler would, but synchronously and on first use.
 * @param {string} name
 * @param {import('../../modules.js').Module} row
 * @param {string} bound the folder that wasm-bindgen wrote
 * @param {string} into
 * @param {import('./binaryen.js').Names} names
 */
export function writeBindings(name, { keyBuffer }, bound, into, names) {
  const imports = Object.keys(names.imports);
  const renamed = { ...names.imports, ...names.exports };
  const { file, functions } = KEY_BUFFERS[keyBuffer];
  const contents = `
    import { binary } from './${name}.binary.js';
    import { instantiate } from '../core/inlined.js';
    import { ${keyBuffer} } from '../core/${file}.js';
    import { __wbg_set_wasm, batch_address, ${functions}, ${imports} } from './glue_bg.js';
    export * from './glue_bg.js';
    let keys;
    export const engine = () => (keys ??= start());
    function start() {
      const { exports } = instantiate(binary, { glue: { ${imports} } });
      __wbg_set_wasm(exports);
      exports.__wbindgen_start();
      return new ${keyBuffer}(exports.memory, batch_address(), ${functions});
    }`;
  // The glue's uses of these globals become imports.
  const globals = join(bound, 'globals.js');
  writeFileSync(globals, `export { TextDecoder, TextEncoder } from '../core/text.js';`);
  buildSync({
    stdin: { contents, resolveDir: bound },
    absWorkingDir: bound,
    bundle: true,
    format: 'esm',
    inject: [globals],
    // The public classes have their own, so this leaves the glue's out.
    define: { 'Symbol.dispose': 'undefined' },
    minifySyntax: true,
    mangleProps: new RegExp(`^(?:${Object.keys(renamed).join('|')})$`),
    mangleCache: renamed,
    external: ['../core/*', `./${name}.binary.js`],
    outfile: join(into, `${name}.js`),
  });
  const types = readFileSync(join(bound, 'glue.d.ts'), 'utf8');
  const engine = `export const engine: import('../core/key-buffer.js').Engine;\n`;
  writeFileSync(join(into, `${name}.d.ts`), `${types}\n${engine}`);
}
