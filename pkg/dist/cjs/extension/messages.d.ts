import type { GuardLookup } from './list.js';
import type { GuardStatus } from './status.js';
/** The result type of each call, by its name. */
interface Results {
    status: GuardStatus;
    refresh: unknown;
    setAddress: unknown;
    allowSite: unknown;
    disallowSite: unknown;
    lookup: GuardLookup;
    pass: unknown;
    stepsBack: number;
}
/** The page that makes a call. */
interface Caller {
    tabId: number;
    isPrivate: boolean;
}
type Handlers = {
    [Name in keyof Results]: (text: string, caller: Caller) => Promise<Results[Name]>;
};
export declare function answerPages(handlers: Handlers): void;
export declare function ask<Name extends keyof Results>(name: Name, text?: string): Promise<Results[Name]>;
export {};
