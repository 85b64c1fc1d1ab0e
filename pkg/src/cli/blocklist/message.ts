// `blocklist check --text`.

import type { BlocklistClient } from '../../published/index.js';
import type { ScannedLink } from '../../scan/scan.js';
import { inFile } from '../errors.js';
import { openInput } from '../files.js';
import { readText } from '../text.js';

/** The links in the text on standard input. */
export async function scanInput(
  client: BlocklistClient,
  encoding: string | undefined,
): Promise<ScannedLink[]> {
  // It takes three libraries, which no other command should wait for.
  const { checkTextLength, scan } = await import('../../scan/scan.js');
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
