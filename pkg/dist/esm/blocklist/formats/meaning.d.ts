import { Skip } from '../adblock/skip.js';
export interface UrlEntry {
    /**
     * - `plain`: a host, a directory or a page, as its path says.
     * - `page`: the page of a directory or a host, without what is under it.
     * - `subdomains`: those of a host, without the host itself.
     * - `exemption`: a host that the list does not block, though it lists a parent.
     */
    kind: 'plain' | 'page' | 'subdomains' | 'exemption';
    href: string;
    /** Its host, if it is about all of one. */
    wholeHost: string | undefined;
}
export interface RangeEntry {
    kind: 'range';
    href: string;
    prefixLength: number;
}
/** Holds back entries that would block too much, by giving a reason. */
export interface Guard {
    /** Asked about each host that an entry would block whole. */
    vetoHost(host: string): string | undefined;
    vetoRange(range: RangeEntry): string | undefined;
    /** Hosts to ask about also when a pattern would block them without naming them. */
    protectedHosts: Iterable<string>;
}
export type EntryOrSkip = UrlEntry | RangeEntry | Skip;
/** The entries of a line. If they depend on later lines, a function to call when the list ends. */
export type Meaning = EntryOrSkip[] | (() => EntryOrSkip[]);
/** Reads a trimmed line, or answers `undefined` for one of another format. */
export type Format = (text: string, isIndented: boolean) => Meaning | undefined;
export declare function malformed(reason: string): EntryOrSkip[];
/** For a line that is understood, but is not applied. */
export declare function unapplied(reason: string): EntryOrSkip[];
