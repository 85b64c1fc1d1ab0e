import { type FilterOptions } from '../core/options.js';
/** The settings that a folder remembers. */
interface Settings {
    falsePositiveRate: number;
    /** In decimal. */
    seed: string;
    isSeedRandom: true | undefined;
}
/** For a set that was built elsewhere, so that no settings were noted. An empty set has no rate. */
export declare function settingsOf(set: {
    seed: string | number | bigint;
    falsePositiveRate: number;
}): Partial<Settings>;
/** What is left out stays as it was. A random seed is drawn once, as another would mean a new base. */
export declare function settle(options: FilterOptions, before: {
    [Name in keyof Settings]?: Settings[Name] | undefined;
}): Settings;
export {};
