import { BlocklistClient } from '../../blocklist/client.js';
import { Edition, type Verdict } from '../../blocklist/edition.js';
import { MANIFEST_FILE } from '../../blocklist/manifest.js';
import { MaybesetError } from '../../core/errors.js';
import { command, EXIT, Search } from '../command.js';
import { note, print, printable } from '../output.js';
import { givenKeys } from '../records/lines.js';
import { ENCODING_OPTION } from '../text.js';
import { sourceIn } from './folder.js';

type Verify = (url: string) => Promise<Verdict>;

export const check = command({
  summary: 'Print "safe", "listed" or "unconfirmed" for each URL, or for those on standard input.',
  operands: 'DIR_OR_URL [URL...]',
  options: { encoding: ENCODING_OPTION },

  async run([place = '', ...given], { encoding }) {
    const verify = await open(place);
    const search = new Search();
    let isAnyInvalid = false;
    for await (const urls of givenKeys(given, encoding)) {
      let lines = '';
      for (const url of urls) {
        const verdict = await verify(url).catch(asInvalid);
        isAnyInvalid ||= verdict === 'invalid';
        search.note(verdict === 'listed' || verdict === 'unconfirmed');
        lines += `${verdict}\t${printable(url)}\n`;
      }
      await print(lines);
    }
    if (isAnyInvalid) {
      note('maybeset: what is marked "invalid" is not a URL or a host, and was not checked');
      return EXIT.error;
    }
    return search.status;
  },
});

async function open(place: string): Promise<Verify> {
  if (/^https?:\/\//i.test(place)) {
    const client = await BlocklistClient.open(place);
    return (url) => client.verify(url);
  }
  const source = sourceIn(place);
  const edition = await Edition.read(await source(MANIFEST_FILE), source);
  return (url) => edition.verify(url, source);
}

function asInvalid(error: unknown): 'invalid' {
  if (error instanceof MaybesetError && error.code === 'INVALID_URL') return 'invalid';
  throw error;
}
