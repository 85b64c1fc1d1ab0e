import { basename } from 'node:path';
import { gather } from '../../node/pieces.js';
import { isS3 } from '../../publisher/folder-options.js';
import { checkPrebuilt, publishChecked } from '../../publisher/prebuilt.js';
import { publishRecipe } from '../../publisher/publish-recipe.js';
import { STATIC_KINDS } from '../../publisher/recipe.js';
import { openBuilt } from '../../publisher/shards/folder.js';
import { publishShards } from '../../publisher/shards/release.js';
import { SHARD_FILE } from '../../shards/manifest.js';
import { command, negatable, numeric } from '../command.js';
import { isSameFile, orStdin, readWith, statOf } from '../files.js';
import { announce, FOLDER_FLAGS, folderOptions, OUT_OPTION, REPORTER } from '../publishing.js';
import { RECIPE_OPTIONS, recipeOf } from '../recipe.js';

/** Every other flag is about reading keys, or building from them. */
const PREBUILT_FLAGS = [
  'prebuilt',
  'out',
  'allow-empty',
  'no-confirm',
  ...Object.keys(FOLDER_FLAGS),
];

export const publish = command({
  summary: 'Turn keys into a folder of static files for clients to follow, or update one.',
  operands: '[KEYS...]',
  options: {
    out: {
      ...OUT_OPTION,
      help: 'the folder to serve, or s3://BUCKET/PREFIX; its settings stay unless given',
    },
    prebuilt: {
      value: 'FILE',
      help: 'in place of keys: publish this .mset file, or folder of shards, as it is',
    },
    ...FOLDER_FLAGS,
    kind: { value: 'K', help: `${[...STATIC_KINDS.keys()].join(', ')} (default: static)` },
    confirm: { help: "also publish each key's SHA-256, so that clients can get exact answers" },
    'no-confirm': { help: 'stop doing that' },
    ...RECIPE_OPTIONS,
  },

  async run(files, values) {
    const { out, prebuilt, kind, 'allow-empty': allowEmpty } = values;
    const confirm = negatable(values, 'confirm');
    const options = { ...folderOptions(out, values), allowEmpty };
    if (prebuilt === undefined) {
      const plan = { ...options, kind, shards: numeric('shards', values.shards), confirm };
      return announce(out, await publishRecipe(recipeOf(orStdin(files), values), plan, REPORTER));
    }
    checkPrebuiltArguments(prebuilt, files, Object.keys(values));
    if (statOf(prebuilt)?.isDirectory()) {
      checkApart(prebuilt, out);
      const { shards, metadata } = await openBuilt(prebuilt);
      const plan = { ...options, metadata, allowEmpty: allowEmpty ?? false };
      return announce(out, await publishShards(shards, plan, REPORTER));
    }
    const file = await readWith(prebuilt, async (pieces) => checkPrebuilt(await gather(pieces)));
    const plan = { ...options, confirm: confirm === false ? confirm : undefined };
    announce(out, await publishChecked(file, plan, REPORTER));
  },
});

function checkPrebuiltArguments(path: string, [keyFile]: string[], flags: string[]): void {
  if (path === '') throw new Error('--prebuilt is empty; name a .mset file');
  // Only its name tells a shard from a whole filter.
  if (SHARD_FILE.test(basename(path))) {
    throw new Error(
      `${path}: it is one shard, which would answer "no" for the keys of the others; give its whole folder to --prebuilt`,
    );
  }
  if (keyFile !== undefined) {
    throw new Error(`give key files or one --prebuilt file, not both; drop "${keyFile}"`);
  }
  const misplaced = flags.find((flag) => !PREBUILT_FLAGS.includes(flag));
  if (misplaced) {
    throw new Error(
      `--${misplaced} needs keys, and --prebuilt publishes its file as it is; drop --${misplaced}, or publish from keys`,
    );
  }
}

/** Publishing takes over a built folder, which could then be neither published nor built again. */
function checkApart(built: string, out: string): void {
  if (isS3(out) || !isSameFile(statOf(built), statOf(out))) return;
  throw new Error(
    `${out}: it is the folder that --prebuilt reads, and would be replaced; choose another --out`,
  );
}
