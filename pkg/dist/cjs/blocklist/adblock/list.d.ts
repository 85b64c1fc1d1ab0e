import { type SkipClass } from './skip.js';
export type { SkipClass };
export interface AdblockSkip {
    line: number;
    text: string;
    reason: string;
    skipClass: SkipClass;
}
export interface AdblockHooks {
    onSkip(skipped: AdblockSkip): void;
    /** Asked about each host that a rule names and would block whole. A reason holds the rule back. */
    veto?: ((host: string) => string | undefined) | undefined;
    /** Hosts to put to `veto` also when a pattern would block them whole without naming them. */
    protectedHosts?: Iterable<string> | undefined;
}
