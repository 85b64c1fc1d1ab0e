// BIND's named.conf: `zone "a.example" { type master; file "null.zone.file"; };`.

import { type EntryOrSkip, type Format, malformed } from './meaning.js';
import { readName, SEVERAL_STATEMENTS } from './names.js';

const ZONE = /^zone\s+"?([^\s"{]+)"?(?:\s+in)?\s*(?:\{|$)/i;
/** The zone's data is out of sight, so only the name of its file can say that it has none. */
const EMPTY_FILE = /\b(?:null|empty|sink|bl[ao]ck)/i;

export function bindFormat(): Format {
  /** The last zone's statement, as far as it has been read. */
  let zone = { text: '', depth: 0, isClosed: true };
  return (line) => {
    const name = ZONE.exec(line)?.[1];
    if (name) zone = { text: '', depth: 0, isClosed: false };
    else if (zone.isClosed || !/[{};]/.test(line)) return undefined;

    const own = zone;
    const text = line.split(/(?:^|[\s;])(?:#|\/\/)/, 1)[0] ?? '';
    own.text += ` ${text}`;
    own.depth += text.split('{').length - text.split('}').length;
    own.isClosed = own.depth <= 0 && text.includes('}');
    if (!name) return [];
    const read = () => (own.isClosed ? readZone(name, own.text) : malformed('the zone has no end'));
    return own.isClosed ? read() : read;
  };
}

/** Reads comments in the style of C. Without the space or `zone`, their mark starts an Adblock rule. */
export function commentFormat(): Format {
  let comment = { isOpen: false };
  return (line) => {
    const opens = !comment.isOpen && /^\/\*+(?:$|\s|zone\s)/.test(line);
    if (opens) comment = { isOpen: true };
    else if (!comment.isOpen) return undefined;
    const own = comment;
    own.isOpen = !line.includes('*/');
    if (!own.isOpen && !line.endsWith('*/')) return malformed(SEVERAL_STATEMENTS);
    return opens
      ? () => (own.isOpen ? malformed('the comment hides the rest of the list') : [])
      : [];
  };
}

function readZone(name: string, text: string): EntryOrSkip[] {
  const statement = text.replace(/\/\*.*?(?:\*\/|$)/g, ' ');
  if (/[;}]\s*zone\s/i.test(statement)) return malformed(SEVERAL_STATEMENTS);
  const file = /\bfile\s+"([^"]*)/.exec(statement)?.[1] ?? '';
  const isEmpty = EMPTY_FILE.test(file.slice(file.lastIndexOf('/') + 1).replace(name, ''));
  return isEmpty && /\btype\s+(?:master|primary)\b/.test(statement)
    ? readName(name, 'plain')
    : malformed('only a primary zone with a file such as null.zone.file blocks its name');
}
