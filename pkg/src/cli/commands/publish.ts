import { publishRecipe } from '../../publisher/publish-recipe.js';
import { STATIC_KINDS } from '../../publisher/recipe.js';
import { command, negatable, numeric } from '../command.js';
import { orStdin } from '../files.js';
import { announce, FOLDER_FLAGS, folderOptions, OUT_OPTION, REPORTER } from '../publishing.js';
import { RECIPE_OPTIONS, recipeOf } from '../recipe.js';

export const publish = command({
  summary: 'Turn keys into a folder of static files for clients to follow, or update one.',
  operands: '[KEYS...]',
  options: {
    out: {
      ...OUT_OPTION,
      help: 'the folder to serve, or s3://BUCKET/PREFIX; its settings stay unless given',
    },
    ...FOLDER_FLAGS,
    kind: { value: 'K', help: `${[...STATIC_KINDS.keys()].join(', ')} (default: static)` },
    confirm: { help: "also publish each key's SHA-256, so that clients can get exact answers" },
    'no-confirm': { help: 'stop doing that' },
    ...RECIPE_OPTIONS,
  },

  async run(files, values) {
    const { out, kind, 'allow-empty': allowEmpty } = values;
    const shards = numeric('shards', values.shards);
    const confirm = negatable(values, 'confirm');
    const plan = { ...folderOptions(out, values), kind, shards, confirm, allowEmpty };
    announce(out, await publishRecipe(recipeOf(orStdin(files), values), plan, REPORTER));
  },
});
