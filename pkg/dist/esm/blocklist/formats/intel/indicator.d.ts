import { type EntryOrSkip } from '../meaning.js';
import { type PlainOptions } from '../plain.js';
export type JsonObject = Record<string, unknown>;
/** A STIX object or a MISP attribute. */
export interface Indicator {
    id: unknown;
    /** What a report shows after the id, such as the pattern. */
    summary: string;
    entries: EntryOrSkip[];
    /** Why a feed must not block its entries. A list of good sites takes them all the same. */
    notThreat?: string | undefined;
}
/** Reads a value as what its type says, so that it cannot pass for a line of another format. */
export type ValueReader = (value: string, options: PlainOptions) => EntryOrSkip[];
export declare function isObject(value: unknown): value is JsonObject;
/** Some writers give a boolean as a number or a string. */
export declare function isSet(flag: unknown): boolean;
export declare function textOf(value: unknown): string;
export declare function irrelevant(reason: string): EntryOrSkip[];
export declare const readUrlValue: ValueReader;
export declare function readHostValue(value: string): EntryOrSkip[];
/** An address, or a range in CIDR notation. */
export declare function readAddressValue(value: string): EntryOrSkip[];
/** The entries of values that each stand alone, so that a malformed one does not spoil the rest. */
export declare function anyOf(values: EntryOrSkip[][]): EntryOrSkip[];
