import { type BlocklistPlan, publishInputs } from '../../publisher/blocklist/release.js';
import { command, numeric, type Values } from '../command.js';
import { quoted } from '../output.js';
import { announce, FOLDER_FLAGS, folderOptions, OUT_OPTION, REPORTER } from '../publishing.js';
import { RECORD_OPTIONS } from '../records/options.js';
import { type Config, readConfig } from './config.js';
import { feedSources, goodInputOf, inputOf, namedSource, type Source } from './sources.js';
import { report } from './tally.js';

const OPTIONS = {
  out: OUT_OPTION,
  list: { value: 'NAME=FILE', repeats: true, help: 'a feed, with the name that clients are told' },
  ...FOLDER_FLAGS,
  config: { value: 'FILE', help: 'JSON that lists the feeds, and says how to read each' },
  rate: {
    value: 'P',
    help: 'how often an unlisted URL may be flagged (default: as before, or 1e-6)',
  },
  'known-good': { value: 'FILE', repeats: true, help: 'URLs and hosts never to flag falsely' },
  allow: { value: 'FILE', repeats: true, help: 'URLs and hosts never to flag, even if listed' },
  protect: { value: 'FILE', repeats: true, help: 'hosts that no entry may block whole' },
  verbose: { help: 'show every skipped line' },
  ...RECORD_OPTIONS,
} as const;

/** The lists of URLs and hosts not to block: each one's flag, and its name in the `--config` file. */
const GOOD_LISTS = [
  ['known-good', 'knownGood'],
  ['allow', 'allow'],
  ['protect', 'protect'],
] as const;
const SUFFIXES_SHOWN = 20;

export const publishFeeds = command({
  summary: 'Turn lists of bad URLs and hosts into a folder of static files, or update one.',
  operands: '[LIST...]',
  options: OPTIONS,

  async run(lists, values) {
    const { out, verbose = false } = values;
    const { feeds = [], knownGood, allow, protect } = await gatherSources(lists, values);
    const inputs = {
      feeds: feeds.map(inputOf),
      knownGood: knownGood?.map(goodInputOf),
      allow: allow?.map(goodInputOf),
      protect: protect?.map(goodInputOf),
    };
    const plan: BlocklistPlan = {
      ...folderOptions(out, values),
      falsePositiveRate: numeric('rate', values.rate),
      suffixesShown: verbose ? Infinity : SUFFIXES_SHOWN,
      onRead: ({ label }, outcome) => report(label, outcome, verbose),
    };
    announce(out, await publishInputs(inputs, plan, REPORTER), ['entry', 'entries']);
  },
});

/** The files of the configuration, and then those of the arguments. */
async function gatherSources(lists: string[], values: Values<typeof OPTIONS>): Promise<Config> {
  const { config, encoding } = values;
  const inputs = config === undefined ? {} : await readConfig(config, encoding);
  const good: Source[] = [];
  for (const [option, name] of GOOD_LISTS) {
    const sources = values[option]?.map((path) => namedSource(path, values));
    if (sources) inputs[name] = [...(inputs[name] ?? []), ...sources];
    good.push(...(sources ?? []));
  }
  const named = (values.list ?? []).map(splitList);
  const paths = [...named.map(([, path]) => path), ...lists];
  const feeds = (await feedSources(paths, values, good)).map((feed, i) => ({
    ...feed,
    name: named[i]?.[0],
  }));
  inputs.feeds = [...(inputs.feeds ?? []), ...feeds];
  if (inputs.feeds.length > 0) return inputs;
  throw new Error('LIST is missing; name one, or give --list or --config');
}

function splitList(text: string): [name: string, path: string] {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name && path) return [name, path];
  throw new Error(`--list must be NAME=FILE, such as phishing=feed.txt, not ${quoted(text)}`);
}
