import type { RangeEntry } from '../../blocklist/formats/meaning.js';
/** An index of hosts, which is built as it is first asked. */
export declare class ProtectedHosts {
    private readonly hosts;
    private sorted;
    private byTrigram;
    constructor(hosts: Iterable<string>);
    /** One that is an address within `range`, if there is any. */
    within({ first, last }: RangeEntry): string | undefined;
    /** Those that contain each of `pieces`. Only the hosts with their rarest trigram are tried. */
    containing(pieces: string[]): string[];
}
/** The number of a host that is an IP address. */
export declare function addressOf(host: string): bigint | undefined;
