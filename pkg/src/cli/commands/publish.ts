import { publishRecipe } from '../../node/publish-recipe.js';
import { STATIC_KINDS } from '../../node/recipe.js';
import { command, numeric } from '../command.js';
import { orStdin } from '../files.js';
import { announce, folderOptions, OUT_OPTION, REPORTER, SIGNING_OPTIONS } from '../publishing.js';
import { RECIPE_OPTIONS, recipeOf } from '../recipe.js';

export const publish = command({
  summary: 'Turn keys into a folder of static files for clients to follow, or update one.',
  operands: '[KEYS...]',
  options: {
    out: {
      ...OUT_OPTION,
      help: 'the folder to serve; its kind, rate, seed and shards stay unless given',
    },
    ...SIGNING_OPTIONS,
    kind: { value: 'K', help: `${[...STATIC_KINDS.keys()].join(', ')} (default: static)` },
    ...RECIPE_OPTIONS,
  },

  async run(files, values) {
    const { out, kind, 'allow-empty': allowEmpty } = values;
    const shards = numeric('shards', values.shards);
    const plan = { ...folderOptions(out, values), kind, shards, allowEmpty };
    announce(out, await publishRecipe(recipeOf(orStdin(files), values), plan, REPORTER));
  },
});
