import { BlocklistClient } from '../../published/index.js';
import type { ScannedLink } from '../../scan/scan.js';
import { command, EXIT, noteMatch, startSearch } from '../command.js';
import { inFile } from '../errors.js';
import { statOf } from '../files.js';
import { namesManifest, TRUST_OPTIONS, trustOptions, warnIfStale } from '../open.js';
import { note, print, printable } from '../output.js';
import { givenKeys } from '../records/lines.js';
import { ENCODING_OPTION } from '../text.js';
import { scanInput } from './message.js';

type Results = AsyncGenerator<Omit<ScannedLink, 'index' | 'length'>[]>;

export const check = command({
  summary: 'Print "safe", "listed" or "unconfirmed" for each URL, or for those on standard input.',
  operands: 'DIR_OR_URL [URL...]',
  options: {
    json: { help: 'print a JSON object for each, with the lists and the entry that matched' },
    text: { help: 'find the links in the prose, Markdown or HTML on standard input' },
    ...TRUST_OPTIONS,
    encoding: ENCODING_OPTION,
  },

  async run([place = '', ...given], values) {
    const { json, text, encoding } = values;
    if (text && given.some((operand) => operand !== '-')) {
      throw new Error('--text reads standard input, and takes no URL or file; use `< FILE`');
    }
    if (statOf(place)?.isFile() && !namesManifest(place)) {
      throw inFile(place, 'it is a file, not a published folder; ask it with `maybeset query`');
    }
    const client = warnIfStale(await BlocklistClient.open(place, trustOptions(values)));
    startSearch();
    let [isAnyInvalid, isAnyHit] = [false, false];
    const batches = text ? [await scanInput(client, encoding)] : lookups(client, given, encoding);
    for await (const results of batches) {
      let lines = '';
      for (const result of results) {
        const { verdict, url, via } = result;
        isAnyInvalid ||= verdict === 'invalid';
        isAnyHit ||= verdict === 'listed' || verdict === 'unconfirmed';
        if (isAnyHit) noteMatch();
        const cells = via ? [verdict, url, via] : [verdict, url];
        lines += `${json ? JSON.stringify(result) : cells.map(printable).join('\t')}\n`;
      }
      await print(lines);
    }
    if (isAnyInvalid) {
      const cause = text
        ? 'is a broken link, or nests too many redirectors'
        : 'is not a URL or a host';
      note(`maybeset: what is marked "invalid" ${cause}, and was not checked`);
      // Whoever sends a message must not be able to hide a hit by adding a broken link.
      if (!(text && isAnyHit)) process.exitCode = EXIT.error;
    }
  },
});

async function* lookups(client: BlocklistClient, given: string[], encoding?: string): Results {
  for await (const urls of givenKeys(given, encoding)) {
    const found = await client.lookupMany(urls);
    yield found.map((lookup, index) => ({ url: urls[index] ?? '', ...lookup }));
  }
}
