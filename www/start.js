// `npm start`: builds a sample filter, and serves the site. Needs no Rust.

import { useNpmPackages } from '../scripts/lib/toolchain.js';
import { POLICY } from './lib/layout.js';
import { manualFiles } from './lib/manual.js';
import { serve } from './serve.js';
import { grouped } from './site/shared/format.js';

const DEFAULT_PORT = 8080;

useNpmPackages();
// These import packages that may only just have been installed.
const { sampleFilter, sampleNames } = await import('./lib/samples.js');
const { siteFiles } = await import('./lib/site.js');

const { count, byteLength } = sampleFilter.info();
const bitsPerKey = ((8 * byteLength) / count).toFixed(2);
const asText = grouped(sampleNames.join('\n').length);
console.log(
  `${grouped(count)} names at 0.1%: ${grouped(byteLength)} bytes, ${bitsPerKey} bits each (${asText} as text)\n`,
);
for (const name of ['login-42.example', 'prize-19999.example', 'library.example']) {
  console.log(`${sampleFilter.has(name) ? 'maybe' : 'no'}\t${name}`);
}

const site = {
  files: await siteFiles(),
  // The manual takes some seconds to build, and the demos need not wait for it.
  later: { '/manual/': manualFiles().catch((error) => void console.error(error.message)) },
  headers: { 'content-security-policy': POLICY },
};
const { origin } = process.env.PORT
  ? await serve(site, Number(process.env.PORT))
  : await serve(site, DEFAULT_PORT).catch(() => serve(site, 0));
console.log(
  `\nOpen ${origin}/ to query it, and for the demos and the manual. Ctrl-C stops the server.`,
);
