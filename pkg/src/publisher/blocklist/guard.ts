// Holding back the entries that would block a public suffix or a protected host.

import type { Guard, RangeEntry } from '../../blocklist/formats/meaning.js';
import { parentsOf } from '../../blocklist/subdomains.js';
import { addressOf, ProtectedHosts } from './protected-hosts.js';

type Parse = typeof import('tldts').parse;

const AS_HOSTNAME = { allowPrivateDomains: true, extractHostname: false };

export class HostGuard implements Guard {
  /** The listed hosts under which anyone can have a site, such as `github.io`. */
  readonly hostingSuffixes: Set<string> = new Set();
  /** From each host that must not be blocked whole to a protected host that it would take with it. */
  private readonly victims = new Map<string, string>();
  private readonly hosts = new Set<string>();
  private index: ProtectedHosts | undefined;
  private readonly parse: Parse;

  /** The Public Suffix List is loaded here, so that no other command waits for it. */
  static async create(): Promise<HostGuard> {
    return new HostGuard((await import('tldts')).parse);
  }

  private constructor(parse: Parse) {
    this.parse = parse;
  }

  protect(host: string): void {
    this.hosts.add(host);
    this.index = undefined;
    this.victims.set(host, host);
    if (addressOf(host) !== undefined) return;
    // Rankings name a site without the `www.` at which most of its pages are.
    this.hosts.add(`www.${host}`);
    for (const name of [`www.${host}`, ...parentsOf(host).slice(0, -1)]) {
      if (!this.victims.has(name)) this.victims.set(name, host);
    }
  }

  vetoHost(host: string): string | undefined {
    const { publicSuffix, isIcann, isPrivate } = this.parse(host, AS_HOSTNAME);
    const isSuffix = publicSuffix === host;
    if (isSuffix && isIcann) return 'it is a public suffix, and would block every site under it';
    const victim = this.victims.get(host);
    if (isSuffix && isPrivate && !victim && !this.hasSuffixesBeside(host))
      this.hostingSuffixes.add(host);
    return victim && wouldBlock(victim);
  }

  /** Under a rule such as `*.compute.amazonaws.com` every name is a suffix, yet has one tenant. */
  private hasSuffixesBeside(host: string): boolean {
    const sibling = `not-${host}`;
    return this.parse(sibling, AS_HOSTNAME).publicSuffix === sibling;
  }

  vetoRange(range: RangeEntry): string | undefined {
    const victim = this.indexed.within(range);
    return victim && wouldBlock(victim);
  }

  protectedWith(pieces: string[]): string[] {
    return this.indexed.containing(pieces);
  }

  private get indexed(): ProtectedHosts {
    this.index ??= new ProtectedHosts(this.hosts);
    return this.index;
  }
}

function wouldBlock(host: string): string {
  return `it would block the protected host ${host}`;
}
