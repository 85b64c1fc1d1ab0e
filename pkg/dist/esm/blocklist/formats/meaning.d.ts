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
/** IP addresses as numbers of 128 bits. An IPv4 address is taken as `::ffff:a.b.c.d`. */
export interface RangeEntry {
    kind: 'range';
    first: bigint;
    last: bigint;
}
/** Holds back entries that would block too much, by giving a reason. */
export interface Guard {
    /** Asked about each host that an entry would block whole. */
    vetoHost(host: string): string | undefined;
    vetoRange(range: RangeEntry): string | undefined;
    /** The protected hosts that contain each of `pieces`, and which a pattern of those may block. */
    protectedWith(pieces: string[]): string[];
}
export type Entry = UrlEntry | RangeEntry;
export type EntryOrSkip = Entry | Skip;
/** The entries of a line. If they depend on later lines, a function to call when the list ends. */
export type Meaning = EntryOrSkip[] | (() => EntryOrSkip[]);
/** Reads a trimmed line, or answers `undefined` for one of another format. */
export type Format = (text: string, isIndented: boolean) => Meaning | undefined;
export declare function malformed(reason: string): EntryOrSkip[];
/** For a line that is understood, but is not applied. */
export declare function unapplied(reason: string): EntryOrSkip[];
