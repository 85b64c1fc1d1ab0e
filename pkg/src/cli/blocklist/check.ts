import { BlocklistClient } from '../../published/index.js';
import { command, EXIT, noteMatch, startSearch } from '../command.js';
import { PUBLIC_KEY_OPTION, warnIfStale } from '../open.js';
import { note, print, printable } from '../output.js';
import { givenKeys } from '../records/lines.js';
import { ENCODING_OPTION } from '../text.js';

export const check = command({
  summary: 'Print "safe", "listed" or "unconfirmed" for each URL, or for those on standard input.',
  operands: 'DIR_OR_URL [URL...]',
  options: {
    json: { help: 'print a JSON object for each, with the lists and the entry that matched' },
    'public-key': PUBLIC_KEY_OPTION,
    encoding: ENCODING_OPTION,
  },

  async run([place = '', ...given], { json, encoding, 'public-key': publicKey }) {
    const client = warnIfStale(await BlocklistClient.open(place, { publicKey }));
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
