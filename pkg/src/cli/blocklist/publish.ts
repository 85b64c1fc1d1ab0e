import { DEFAULT_RATE, FeedReader } from '../../blocklist/feed-reader.js';
import { withoutExtraDots } from '../../blocklist/formats/entry.js';
import { command, EXIT, numeric, type Values } from '../command.js';
import { inFile } from '../errors.js';
import { withLock, writeFiles } from '../folder.js';
import { grouped, note } from '../output.js';
import { RECORD_OPTIONS } from '../records/options.js';
import { type Config, readConfig } from './config.js';
import { readFeed } from './feeds.js';
import { type Published, readPublished, removeAllBut } from './folder.js';
import { readGoodLists, type Take } from './good-lists.js';
import { HostGuard } from './guard.js';
import { makeRelease } from './release.js';
import { checkFeedSizes, checkSize, type FeedSize } from './shrink.js';
import { feedSources, namedSource, type Source } from './sources.js';

const OPTIONS = {
  out: { short: 'o', value: 'DIR', required: true, help: 'the folder to serve' },
  config: { value: 'FILE', help: 'JSON that lists the feeds, and says how to read each' },
  rate: {
    value: 'P',
    help: 'how often an unlisted URL may be flagged (default: as before, or 1e-6)',
  },
  'known-good': { value: 'FILE', repeats: true, help: 'URLs and hosts never to flag falsely' },
  allow: { value: 'FILE', repeats: true, help: 'URLs and hosts never to flag, even if listed' },
  protect: { value: 'FILE', repeats: true, help: 'hosts that no entry may block whole' },
  'allow-shrink': { help: 'publish a list, or a feed, under half its previous size' },
  verbose: { help: 'show every skipped line' },
  ...RECORD_OPTIONS,
} as const;

/** Each list of what is good: its option, its name in a configuration, and its note in the manifest. */
const GOOD_LISTS = [
  ['known-good', 'knownGood', 'hasKnownGood'],
  ['allow', 'allow', 'hasAllow'],
  ['protect', 'protect', 'hasProtect'],
] as const;
const SUFFIXES_SHOWN = 20;

export const publish = command({
  summary: 'Turn lists of bad URLs and hosts into a folder of static files, or update one.',
  operands: '[LIST...]',
  options: OPTIONS,

  async run(lists, values) {
    const { out, verbose = false } = values;
    if (out === '-' || out === '') throw new Error('--out must name a folder');
    const inputs = await gatherInputs(lists, values);
    const before = await readPublished(out);
    checkNoneForgotten(out, inputs, before);
    const rate = numeric('rate', values.rate) ?? before?.falsePositiveRate ?? DEFAULT_RATE;
    const entries = new FeedReader({ falsePositiveRate: rate });
    const guard = await HostGuard.create();

    const read = (sources: Config['allow'], take: Take) =>
      readGoodLists(sources ?? [], take, verbose);
    const goodLists = {
      hasKnownGood: await read(inputs.knownGood, ({ href }) => void entries.addKnownGood(href)),
      hasAllow: await read(inputs.allow, (entry) => entries.allow(entry)),
      hasProtect: await read(inputs.protect, (entry) => void guard.protect(hostOf(entry.href))),
    };
    const context = { entries, guard, previous: before?.feeds ?? [], verbose };
    const sizes: FeedSize[] = [];
    for (const source of inputs.feeds ?? []) sizes.push(await readFeed(source, context));
    if (sizes.every(({ count }) => count === 0)) {
      throw new Error('no feed has an entry that can be used; nothing was published');
    }

    await withLock(out, async () => {
      // Another publish may have finished meanwhile.
      const previous = await readPublished(out);
      checkNoneForgotten(out, inputs, previous);
      const feeds = sizes.map(({ tag, count, endsLines }) => ({ tag, count, endsLines }));
      const settings = { falsePositiveRate: rate, ...goodLists, feeds };
      const { files, notes, summary } = await makeRelease(entries, settings, out, previous);
      if (!values['allow-shrink']) {
        checkFeedSizes(sizes, previous?.feeds ?? []);
        checkSize('the list', previous?.count, notes.count);
      }
      await writeFiles(out, files);
      await removeAllBut(out, notes.kept.flat());
      nameHostingSuffixes([...guard.hostingSuffixes], verbose);
      note(
        `${out}: ${grouped(notes.count)} ${notes.count === 1 ? 'entry' : 'entries'}, ${summary}`,
      );
    });
    return EXIT.success;
  },
});

/** The files of the configuration, and then those of the arguments. */
async function gatherInputs(lists: string[], values: Values<typeof OPTIONS>): Promise<Config> {
  const { config, encoding } = values;
  const inputs = config === undefined ? {} : await readConfig(config, encoding);
  const good: Source[] = [];
  for (const [option, name] of GOOD_LISTS) {
    const sources = values[option]?.map((path) => namedSource(path, values));
    if (sources) inputs[name] = [...(inputs[name] ?? []), ...sources];
    good.push(...(sources ?? []));
  }
  inputs.feeds = [...(inputs.feeds ?? []), ...(await feedSources(lists, values, good))];
  if (inputs.feeds.length === 0) throw new Error('LIST is missing; name one, or give --config');
  return inputs;
}

/** Each run replaces these lists, so one that was forgotten would be lost unnoticed. */
function checkNoneForgotten(out: string, inputs: Config, previous: Published | undefined): void {
  for (const [option, name, wasGiven] of GOOD_LISTS) {
    if (!previous?.[wasGiven] || inputs[name]) continue;
    throw inFile(
      out,
      `it was published with --${option}; give it again, or an empty file to drop it`,
    );
  }
}

function hostOf(href: string): string {
  return withoutExtraDots(new URL(href).hostname);
}

function nameHostingSuffixes(suffixes: string[], verbose: boolean): void {
  if (suffixes.length === 0) return;
  const shown = verbose ? suffixes : suffixes.slice(0, SUFFIXES_SHOWN);
  const rest = suffixes.length - shown.length;
  const more = rest > 0 ? `, and ${grouped(rest)} more (--verbose shows them all)` : '';
  note(`these host other people's sites, which are all blocked: ${shown.join(', ')}${more}`);
}
