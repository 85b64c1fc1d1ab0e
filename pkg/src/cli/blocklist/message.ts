// `blocklist check --text`. It is loaded late, since finding links takes three libraries.

import type { BlocklistClient } from '../../published/index.js';
import { checkTextLength } from '../../scan/limits.js';
import { type ScannedLink, scan } from '../../scan/scan.js';
import { inFile } from '../errors.js';
import { openInput } from '../files.js';
import { readText } from '../text.js';

/** The links in the text on standard input. */
export async function scanInput(
  client: BlocklistClient,
  encoding: string | undefined,
): Promise<ScannedLink[]> {
  let text = '';
  try {
    for await (const part of readText(openInput('-'), encoding)) {
      text += part;
      checkTextLength(text.length);
    }
    return await scan(client, text);
  } catch (error) {
    throw inFile('-', error);
  }
}
