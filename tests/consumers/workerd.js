import { readdirSync, writeFileSync } from 'node:fs';

const TYPES = { js: 'esModule', wasm: 'wasm', txt: 'text' };

/**
 * Runs what Wrangler left in the project's folder `out` until the test `t` ends, and returns the origin.
 * `wrangler dev` could too, but it calls Cloudflare. The Worker can reach only this machine.
 */
export function startWorker(t, project, out, date = '2026-01-01') {
  const files = readdirSync(project.path(out)).filter((file) => TYPES[file.split('.').at(-1)]);
  // The first module is the main one.
  const modules = files
    .sort((a, b) => b.endsWith('.js') - a.endsWith('.js'))
    .map((file) => `(name = "${file}", ${TYPES[file.split('.').at(-1)]} = embed "${out}/${file}")`);
  const configuration = `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (modules = [${modules}], compatibilityDate = "${date}")),
        (name = "internet", network = (allow = ["local"])),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", service = "main")],
    );`;
  writeFileSync(project.path('config.capnp'), configuration);
  return project.start(t, 'workerd', 'serve', 'config.capnp', '--control-fd=1');
}
