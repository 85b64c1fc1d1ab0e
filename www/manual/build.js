// `node www/manual/build.js FOLDER` writes the manual and the API reference there, with TypeDoc.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application } from 'typedoc';
import { root } from '../../scripts/lib/shell.js';
import { fitIntoSite } from './frame.js';
import { readCodeAsText } from './headings.js';
import { addPages } from './pages.js';
import { RepositoryRouter } from './router.js';
import { searchBySection } from './sections.js';

const folder = process.argv[2];
if (!folder) throw new Error('give the folder to write to');

/** @type {{ name: string, exports: Record<string, { import?: string | { types: string } }> }} */
const { name, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** The name that a program imports, by the path of its types. */
const modules = new Map(
  Object.entries(exports).flatMap(([subpath, { import: target }]) => {
    const types = typeof target === 'string' ? target.replace(/\.js$/, '.d.ts') : target?.types;
    return types ? [[join(root, types), name + subpath.slice(1)]] : [];
  }),
);

const app = await Application.bootstrapWithPlugins({
  options: join(root, 'www/manual/typedoc.json'),
  entryPoints: [...modules.keys()],
  markdownItLoader: readCodeAsText,
});
app.renderer.defineRouter('repository', RepositoryRouter);
addPages(app);
searchBySection(app);
fitIntoSite(app);

const entries = (app.getEntryPoints() ?? []).map((entry) => ({
  ...entry,
  displayName: modules.get(join(entry.sourceFile.fileName)) ?? entry.displayName,
}));
const project = app.converter.convert(entries);
app.validate(project);
await app.generateDocs(project, folder);
if (app.logger.hasErrors()) process.exitCode = 1;
