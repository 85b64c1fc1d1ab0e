import { type Confirm } from '../confirmation.js';
export interface Buckets {
    digest(name: string): Promise<Uint8Array>;
    confirm: Confirm;
}
export interface Finding {
    verdict: 'safe' | 'listed' | 'unconfirmed';
    lists?: string[];
    matched?: string;
}
/** A finding for each URL's `names`. If any is `'unconfirmed'`, `error` says why. */
export declare function findingsOf(names: string[][], { digest, confirm }: Buckets): Promise<{
    findings: Finding[];
    error: unknown;
}>;
