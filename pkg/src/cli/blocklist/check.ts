import { BlocklistClient } from '../../published/index.js';
import { command, EXIT, noteMatch, startSearch } from '../command.js';
import { inFile } from '../errors.js';
import { statOf } from '../files.js';
import { namesManifest, TRUST_OPTIONS, trustOptions, warnIfStale } from '../open.js';
import { note, print, printable } from '../output.js';
import { givenKeys } from '../records/lines.js';
import { ENCODING_OPTION } from '../text.js';

export const check = command({
  summary: 'Print "safe", "listed" or "unconfirmed" for each URL, or for those on standard input.',
  operands: 'DIR_OR_URL [URL...]',
  options: {
    json: { help: 'print a JSON object for each, with the lists and the entry that matched' },
    ...TRUST_OPTIONS,
    encoding: ENCODING_OPTION,
  },

  async run([place = '', ...given], values) {
    const { json, encoding } = values;
    if (statOf(place)?.isFile() && !namesManifest(place)) {
      throw inFile(place, 'it is a file, not a published folder; ask it with `maybeset query`');
    }
    const client = warnIfStale(await BlocklistClient.open(place, trustOptions(values)));
    startSearch();
    let isAnyInvalid = false;
    for await (const urls of givenKeys(given, encoding)) {
      let lines = '';
      for (const [index, lookup] of (await client.lookupMany(urls)).entries()) {
        const [url = '', { verdict }] = [urls[index], lookup];
        isAnyInvalid ||= verdict === 'invalid';
        if (verdict === 'listed' || verdict === 'unconfirmed') noteMatch();
        lines += json
          ? `${JSON.stringify({ url, ...lookup })}\n`
          : `${verdict}\t${printable(url)}\n`;
      }
      await print(lines);
    }
    if (isAnyInvalid) {
      note('maybeset: what is marked "invalid" is not a URL or a host, and was not checked');
      process.exitCode = EXIT.error;
    }
  },
});
