// A name server can block a host's subdomains and not the host. Of the stored entries, only
// Adblock's patterns can say that.

/** Hosts, each with the number of its line. */
type Hosts = Map<string, number>;

/**
 * The Adblock rules for the subdomains of `blocked`, short of the `exempt` hosts among them. For a
 * name server the longest name decides, so a rule under an exemption has to outrank it.
 */
export function* subdomainRules(blocked: Hosts, exempt: Hosts): Generator<[string, number]> {
  const isExempt = (host: string) => exempt.has(host) && parentsOf(host).some(isBlocked);
  const isBlocked = (host: string) => blocked.has(host);
  const outranks = (host: string) => [host, ...parentsOf(host)].some(isExempt);
  const option = (host: string) => (outranks(host) ? '$important' : '');
  for (const [host, line] of blocked) yield [`||*.${host}^${option(host)}`, line];
  for (const [host, line] of exempt) {
    const parent = parentsOf(host).find(isBlocked);
    if (parent) yield [`@@||${host}^${option(parent)}`, line];
  }
}

/** The nearest first. */
export function parentsOf(host: string): string[] {
  return Array.from(host.matchAll(/\./g), ({ index }) => host.slice(index + 1));
}
