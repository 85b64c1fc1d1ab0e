import { MaybesetError } from './errors.js';
/** The options that every structure takes. */
export interface StructureOptions {
    /**
     * Seeds the hash, and so decides which keys are false positives. The default is 0, so that filters
     * that are built separately can be merged.
     */
    seed?: number | bigint | 'random' | undefined;
    /** A note that is saved in the file, such as a list's name or date: at most 65,535 bytes. */
    metadata?: string | undefined;
}
/** The options that every filter takes. */
export interface FilterOptions extends StructureOptions {
    /** How often an absent key may answer "maybe": at least 1e-9, below 1. The default is 0.01. */
    falsePositiveRate?: number | undefined;
}
/** The options of a filter that is sized before its keys arrive. */
export interface CapacityOptions extends FilterOptions {
    /** How many distinct keys the filter must hold without exceeding its false-positive rate. */
    capacity: number;
}
export declare const FILTER_OPTIONS: readonly string[];
export declare function invalidOption(option: string, expected: string, value: unknown): MaybesetError;
/** Refuses anything but an object with only `known` names, so that a typo is never ignored. */
export declare function checkOptions(options: object, known: readonly string[]): void;
export declare function numberOption(name: string, value: unknown): number;
export declare function wholeOption(name: string, value: unknown): number;
export declare function functionOption<Value>(name: string, value: Value): Value;
/** Like `wholeOption`, but passes `undefined` on, so that Rust chooses the default. */
export declare function optionalWhole(name: string, value: unknown): number | undefined;
export declare function rateOption({ falsePositiveRate }: FilterOptions, byDefault?: number): number;
/** The last two arguments of every generated constructor. */
type HeaderArguments = [seed: bigint, metadata: Uint8Array];
export declare function headerArguments(options: StructureOptions): HeaderArguments;
/** Like `headerArguments`, but first checks the option names. `extra` lists the class's own options. */
export declare function structureArguments(options: StructureOptions, ...extra: string[]): HeaderArguments;
/** The rate, seed and metadata for a filter's constructor. `extra` lists the class's own options. */
export declare function filterArguments(options: FilterOptions, ...extra: string[]): [number, ...HeaderArguments];
/** Like `filterArguments`, with the capacity first. */
export declare function capacityArguments(options: CapacityOptions, ...extra: string[]): [number, number, ...HeaderArguments];
export {};
