// dnsmasq: `address=/a.example/0.0.0.0`, `server=/a.example/`, and `server=/ok.a.example/#`.

import type { EntryOrSkip } from './meaning.js';
import { readName, SINK, WILDCARD_EXEMPTION } from './names.js';

const DIRECTIVE = /^(address|server|local) ?= ?\/(\S*)\/([^/\s]*)(?:$|\s+[#;])/;

export function readDnsmasq(text: string): EntryOrSkip[] | undefined {
  const [, directive, names, target = ''] = DIRECTIVE.exec(text) ?? [];
  // As an address, `#` is the null one. As a server, it is the usual one.
  const blocks = !target || (directive === 'address' && (target === '#' || SINK.test(target)));
  const exempts = !blocks && target === '#';
  return names?.split('/').flatMap((name) => {
    if (!name.startsWith('*.')) {
      return readName(name, blocks ? 'plain' : exempts ? 'exemption' : undefined);
    }
    if (exempts) return WILDCARD_EXEMPTION;
    return readName(name.slice(2), blocks ? 'subdomains' : undefined);
  });
}
