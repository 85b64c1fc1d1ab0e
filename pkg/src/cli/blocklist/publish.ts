import { DEFAULT_RATE, FeedReader } from '../../blocklist/feed-reader.js';
import { command, EXIT, numeric } from '../command.js';
import { withLock, writeFiles } from '../folder.js';
import { grouped, note } from '../output.js';
import { ENCODING_OPTION } from '../text.js';
import { readFeeds, readKnownGood } from './feeds.js';
import { readPublished, removeAllBut } from './folder.js';
import { makeRelease } from './release.js';

export const publish = command({
  summary: 'Turn lists of bad URLs and hosts into a folder of static files, or update one.',
  operands: 'LIST...',
  options: {
    out: { short: 'o', value: 'DIR', required: true, help: 'the folder to serve' },
    rate: {
      value: 'P',
      help: 'how often an unlisted URL may be flagged (default: as before, or 1e-6)',
    },
    'known-good': { value: 'FILE', repeats: true, help: 'URLs and hosts never to flag falsely' },
    column: { value: 'NAME', help: 'read CSV: the name of the column of URLs, or its number' },
    'allow-shrink': { help: 'publish a list under half its previous size' },
    verbose: { help: 'show every skipped line' },
    encoding: ENCODING_OPTION,
  },

  async run(lists, values) {
    const { out, column, encoding, 'known-good': knownGood = [] } = values;
    if (out === '-' || out === '') throw new Error('--out must name a folder');
    const rate = numeric('rate', values.rate) ?? (await readPublished(out))?.falsePositiveRate;
    const falsePositiveRate = rate ?? DEFAULT_RATE;
    const entries = new FeedReader({ falsePositiveRate });
    const feedOptions = { column, encoding, verbose: values.verbose ?? false };
    await readFeeds(entries, lists, feedOptions);
    for (const path of knownGood) await readKnownGood(entries, path, feedOptions);

    await withLock(out, async () => {
      const previous = await readPublished(out);
      const settings = { falsePositiveRate, hasKnownGood: knownGood.length > 0 };
      const { files, notes, summary } = await makeRelease(entries, settings, out, previous);
      if (previous && notes.count < previous.count / 2 && !values['allow-shrink']) {
        const sizes = `from ${grouped(previous.count)} entries to ${grouped(notes.count)}`;
        throw new Error(`the list would shrink ${sizes}; check the feeds, or pass --allow-shrink`);
      }
      await writeFiles(out, files);
      await removeAllBut(out, notes.kept.flat());
      if (previous?.hasKnownGood && !settings.hasKnownGood) {
        note('--known-good was not given again, so those URLs may now be false positives');
      }
      note(
        `${out}: ${grouped(notes.count)} ${notes.count === 1 ? 'entry' : 'entries'}, ${summary}`,
      );
    });
    return EXIT.success;
  },
});
