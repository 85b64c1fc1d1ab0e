import type { Reading } from './reading.js';
import type { Unescaped } from './unescape.js';
export declare function addressesIn({ text, originOf }: Unescaped): Generator<Reading>;
