/** Hosts, each with the number of its line. */
type Hosts = Map<string, number>;
/**
 * The Adblock rules for the subdomains of `blocked`, short of the `exempt` hosts among them. For a
 * name server the longest name decides, so a rule under an exemption has to outrank it.
 */
export declare function subdomainRules(blocked: Hosts, exempt: Hosts): Generator<[string, number]>;
/** The nearest first. */
export declare function parentsOf(host: string): string[];
export {};
