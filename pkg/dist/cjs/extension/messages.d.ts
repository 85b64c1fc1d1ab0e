import type { Lookup } from '../published/index.js';
import type { GuardStatus } from './status.js';
/** The result type of each call, by its name. */
interface Results {
    status: GuardStatus;
    refresh: unknown;
    setAddress: unknown;
    allowSite: unknown;
    disallowSite: unknown;
    lookup: Lookup;
    pass: unknown;
    stepsBack: number;
}
type Handlers = {
    [Name in keyof Results]: (text: string, tabId: number) => Promise<Results[Name]>;
};
export declare function answerPages(handlers: Handlers): void;
export declare function ask<Name extends keyof Results>(name: Name, text?: string): Promise<Results[Name]>;
export {};
