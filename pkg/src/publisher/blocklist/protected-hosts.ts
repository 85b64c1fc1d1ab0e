// Finds the protected hosts that a range or a pattern may block, without trying each of them.

import { numberOf } from '../../blocklist/formats/addresses.js';
import type { RangeEntry } from '../../blocklist/formats/meaning.js';

const GRAM_LENGTH = 3;

/** An index of hosts, which is built as it is first asked. */
export class ProtectedHosts {
  private readonly hosts: string[];
  private sorted: [address: bigint, host: string][] | undefined;
  private byTrigram: Map<string, string[]> | undefined;

  constructor(hosts: Iterable<string>) {
    this.hosts = [...hosts];
  }

  /** One that is an address within `range`, if there is any. */
  within({ first, last }: RangeEntry): string | undefined {
    this.sorted ??= this.hosts
      .map((host) => [addressOf(host), host])
      .filter((pair): pair is [bigint, string] => pair[0] !== undefined)
      .sort(([a], [b]) => Number(a - b));
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.sorted[middle]?.[0] as bigint) < first) low = middle + 1;
      else high = middle;
    }
    const found = this.sorted[low];
    return found && found[0] <= last ? found[1] : undefined;
  }

  /** Those that contain each of `pieces`. Only the hosts with their rarest trigram are tried. */
  containing(pieces: string[]): string[] {
    this.byTrigram ??= indexByTrigram(this.hosts);
    let fewest = this.hosts;
    for (const trigram of pieces.flatMap(trigramsOf)) {
      const hosts = this.byTrigram.get(trigram) ?? [];
      if (hosts.length < fewest.length) fewest = hosts;
    }
    return fewest.filter((host) => pieces.every((piece) => host.includes(piece)));
  }
}

/** The number of a host that is an IP address. */
export function addressOf(host: string): bigint | undefined {
  return /^\[|\.\d+$/.test(host) ? numberOf(host.replace(/^\[|\]$/g, '')) : undefined;
}

function indexByTrigram(hosts: string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const host of hosts) {
    for (const trigram of trigramsOf(host)) {
      const others = index.get(trigram);
      if (others) others.push(host);
      else index.set(trigram, [host]);
    }
  }
  return index;
}

function trigramsOf(text: string): string[] {
  const trigrams: string[] = [];
  for (let end = GRAM_LENGTH; end <= text.length; end++) {
    trigrams.push(text.slice(end - GRAM_LENGTH, end));
  }
  return trigrams;
}
