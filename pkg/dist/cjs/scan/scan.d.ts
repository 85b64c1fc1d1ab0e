import type { BlocklistClient, Lookup, Verdict } from '../published/blocklist/client.js';
import { checkTextLength } from './limits.js';
export { checkTextLength };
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
export declare function scan(client: Pick<BlocklistClient, 'lookupMany'>, text: string): Promise<ScannedLink[]>;
