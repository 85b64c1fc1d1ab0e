// Unbound: `local-zone: "a.example" always_nxdomain`, and `local-data: "a.example A 0.0.0.0"`.

import { type Format, malformed, unapplied } from './meaning.js';
import { bare, readAddressOf, readName, SEVERAL_STATEMENTS } from './names.js';

const STATEMENT = /^(?:server:\s*)?(?:local-(zone|data):([^#]*))?(?:#.*)?$/;
const BLOCKING = /^(?:(?:always_|inform_)?(?:deny|refuse|nxdomain|nodata|null)|static)$/;
const RESOLVING = /transparent$|^inform$/;

export function unboundFormat(): Format {
  const namesWithData = new Set<string>();
  return (text) => {
    const match = STATEMENT.exec(text);
    if (!match) return undefined;
    const [, statement, values = ''] = match;
    if (!statement) return [];
    if (/local-(?:zone|data):/.test(values)) return malformed(SEVERAL_STATEMENTS);
    const [name = '', ...rest] = values.match(/[^\s"']+/g) ?? [];
    const last = rest.at(-1) ?? '';
    if (statement === 'data') {
      namesWithData.add(bare(name));
      return readAddressOf(name, /^a+$/i.test(rest.at(-2) ?? '') ? last : '');
    }
    if (RESOLVING.test(last)) return readName(name, 'exemption');
    if (last.startsWith('always_') && BLOCKING.test(last)) return readName(name, 'plain');
    if (!BLOCKING.test(last) && !last.endsWith('redirect')) {
      return unapplied('a zone of this type blocks nothing');
    }
    // The other types answer from the zone's data, if it has any, and that line speaks for both.
    return () => (namesWithData.has(bare(name)) ? [] : readName(name, 'plain'));
  };
}
