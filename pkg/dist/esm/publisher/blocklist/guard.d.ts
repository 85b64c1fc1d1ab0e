import type { Guard, RangeEntry } from '../../blocklist/formats/meaning.js';
export declare class HostGuard implements Guard {
    /** The listed hosts under which anyone can have a site, such as `github.io`. */
    readonly hostingSuffixes: Set<string>;
    /** From each host that must not be blocked whole to a protected host that it would take with it. */
    private readonly victims;
    private readonly hosts;
    private index;
    private readonly parse;
    /** The Public Suffix List is loaded here, so that no other command waits for it. */
    static create(): Promise<HostGuard>;
    private constructor();
    protect(host: string): void;
    vetoHost(host: string): string | undefined;
    /** Under a rule such as `*.compute.amazonaws.com` every name is a suffix, yet has one tenant. */
    private hasSuffixesBeside;
    vetoRange(range: RangeEntry): string | undefined;
    protectedWith(pieces: string[]): string[];
    private get indexed();
}
