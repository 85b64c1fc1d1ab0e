import { type Host } from './hosts.js';
export interface Start extends Host {
    /** Whether it is more likely a word, such as `notes.txt` or `https://`, and so matters only if it is listed. */
    isUnlikely: boolean;
}
export declare function startsIn(text: string): Generator<Start>;
