import type { GuardOptions } from './options.js';
import type { GuardStatus } from './status.js';
declare const POLICY = "maybeset.policy";
declare const SITES = "maybeset.allowedSites";
declare const ADDRESS = "address";
export declare const SETTINGS_KEYS: (keyof Stored)[];
declare const POLICY_KEYS: readonly ['list', 'publicKey', 'folderName', 'allowedSites'];
/** What an administrator may set. The values are `unknown`, since Firefox does not validate them. */
type Policy = Partial<Record<(typeof POLICY_KEYS)[number], unknown>>;
interface Stored {
    [POLICY]?: Policy;
    [SITES]?: string[];
    [ADDRESS]?: string;
}
export interface ListSource {
    /** Empty if no list is set. */
    address: string;
    publicKey: GuardOptions['publicKey'];
    folderName: string | undefined;
    snapshot: string | undefined;
}
export interface Settings extends Pick<GuardStatus, 'isEditable' | 'allowedSites' | 'managedSites' | 'ignoredSites'> {
    source: ListSource;
    privateSites: string[];
}
/** `choice` is an address to use in place of the one that the user has saved. */
export declare function readSettings(options: GuardOptions, choice?: string): Promise<Settings>;
/**
 * Copies the administrator's policy to local storage, where the guard reads it. After Chrome starts,
 * managed storage takes seconds to answer, and pages would go unchecked for that long.
 */
export declare function copyPolicy(): Promise<Policy>;
export declare function saveAddress(address: string): Promise<void>;
/** A private window allows a site only for private windows, but can remove any site that it shows. */
export declare function saveSite(text: string, isAllowed: boolean, isPrivate: boolean): Promise<void>;
export {};
