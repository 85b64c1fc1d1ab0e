import { wrongValue } from '../core/errors.js';
import type { BlocklistClient, Lookup, Verdict } from '../published/blocklist/client.js';
import { Budget, checkTextLength } from './limits.js';
import { type Link, linksIn } from './links.js';
import { unpadded } from './padding.js';

export { checkTextLength };

const WEB_LINK = /^(?:https?|ftp):/i;

type Answer = Lookup<Verdict | 'invalid'>;

/** A link that {@link scan} found, and what the list says of it. */
export interface ScannedLink extends Lookup<Verdict | 'invalid'> {
  /** The link as it was checked, without the escapes of HTML, Markdown, JSON or a report. */
  url: string;
  /** Where it starts in the text, as `slice` counts. */
  index: number;
  /** How much of the text it takes. */
  length: number;
  /** The URL inside the link that the verdict is for, if it is not for the link itself. */
  via?: string;
}

/**
 * Finds the links in prose, Markdown or HTML, and looks each up. Where a link's end is in doubt, it is
 * listed if any reading is. A link that cannot be checked in full is `'invalid'`. Nothing is requested
 * but buckets. A text of over a million characters is `TOO_LARGE`.
 *
 * @example
 * const links = await scan(client, 'Sign in at bad.example/login.');
 * links.some(({ verdict }) => verdict !== 'safe'); // true
 */
export async function scan(
  client: Pick<BlocklistClient, 'lookupMany'>,
  text: string,
): Promise<ScannedLink[]> {
  if (typeof client?.lookupMany !== 'function') {
    throw wrongValue('INVALID_OPTION', 'the client', 'a BlocklistClient', client);
  }
  if (typeof text !== 'string') throw wrongValue('INVALID_OPTION', 'the text', 'a string', text);
  checkTextLength(text.length);
  const links = linksIn(text, new Budget());
  const urls = new Set(urlsOf(links.flatMap((link) => [link, ...link.carried])));
  const lookups = await client.lookupMany(Array.from(urls, unpadded));
  const answers = new Map(Array.from(urls, (url, i) => [url, lookups[i]]));
  return links
    .flatMap((link) => resultOf(link, (url) => answers.get(url) as Answer) ?? [])
    .sort((a, b) => a.index - b.index);
}

function urlsOf(links: Link[]): string[] {
  return links.flatMap(({ readings }) => readings.map(({ url }) => url));
}

/** The gravest verdict of any reading. What proves to be no link has no result. */
function resultOf(link: Link, answerTo: (url: string) => Answer): ScannedLink | undefined {
  const [likely] = link.readings;
  const carried = urlsOf(link.carried);
  for (const verdict of ['listed', 'unconfirmed']) {
    const reading = link.readings.find(({ url }) => answerTo(url).verdict === verdict);
    if (reading) return { ...reading, ...answerTo(reading.url) };
    const via = carried.find((url) => answerTo(url).verdict === verdict);
    if (via) return { ...likely, ...answerTo(via), via };
  }
  const answer = answerTo(likely.url);
  if (link.carried.some(({ isTooDeep }) => isTooDeep)) {
    return { ...likely, ...answer, verdict: 'invalid' };
  }
  if (isUnreadable(link, answerTo)) return { ...likely, ...answer };
  const via = link.carried.find((inner) => isUnreadable(inner, answerTo))?.readings[0].url;
  if (via) return { ...likely, ...answerTo(via), via };
  return link.isUnlikely || answer.verdict === 'invalid' ? undefined : { ...likely, ...answer };
}

/** Other schemes have their own syntax, so what the URL parser refuses there is no fault. */
function isUnreadable(
  { isUnlikely, readings: [{ url }] }: Link,
  answerTo: (url: string) => Answer,
): boolean {
  return !isUnlikely && WEB_LINK.test(url) && answerTo(url).verdict === 'invalid';
}
