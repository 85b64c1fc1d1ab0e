import type { List } from './list.js';
import type { Settings } from './settings.js';
import type { GuardStatus } from './status.js';
/** The error of the last update. Both fields are missing if the update succeeded. */
export interface Outcome {
    code?: string | undefined;
    message?: string | undefined;
}
export declare function statusOf({ source, privateSites, ...settings }: Settings, { client, isExpired: hasFailedClosed }: List, outcome: Outcome, isPrivate: boolean): Promise<GuardStatus>;
/** Shows `!` on the toolbar button if there is a problem. An extension may have no such button. */
export declare function showBadge({ problems }: GuardStatus): Promise<void> | undefined;
