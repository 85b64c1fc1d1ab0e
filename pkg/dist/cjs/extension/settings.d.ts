import type { GuardOptions } from './options.js';
export declare const SETTINGS_KEYS: string[];
/** What an administrator may set. The values are `unknown`, since Firefox does not validate them. */
type Policy = Partial<Record<'list' | 'publicKey' | 'allowedSites', unknown>>;
export interface ListSource {
    /** Empty if no list is set. */
    address: string;
    publicKey: GuardOptions['publicKey'];
}
export interface Settings {
    source: ListSource;
    isEditable: boolean;
    allowedSites: string[];
    managedSites: string[];
    /** Entries of the administrator's `allowedSites` that are not valid hosts. */
    ignoredSites: string[];
}
export declare function readSettings(options: GuardOptions): Promise<Settings>;
/**
 * Copies the administrator's policy to local storage, where the guard reads it. After Chrome starts,
 * managed storage takes seconds to answer, and pages would go unchecked for that long.
 */
export declare function copyPolicy(): Promise<Policy>;
export declare function saveAddress(address: string): Promise<void>;
export declare function saveSite(text: string, isAllowed: boolean): Promise<void>;
export {};
