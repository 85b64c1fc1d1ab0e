// Response policy zones: a zone file whose records, such as `a.example CNAME .`, are rules.

import { Skip } from '../adblock/skip.js';
import { type Format, type Meaning, malformed, unapplied } from './meaning.js';
import { type Action, bare, readName, SINK, WILDCARD_EXEMPTION } from './names.js';

/** An owner, which an indented record leaves out; a lifetime and a class; a type; and its data. */
const RECORD = /^([^\s/]*)(?: (?:\d\w*|in)){0,2} (cname|a|aaaa|soa|ns|txt) (\S+)(.*)/i;
/** What may follow the bracket of a SOA record: full names, and numbers such as `1h`. */
const SOA_FIELDS = /^(?:(?:\S+\.|\d\w*)(?: |$|(?=\))))*\)?$/;
const BLOCKING = /^(?:\*?|rpz-drop)\.$/;
/** Stands for the zone's own name, which a file need not give. */
const UNNAMED = '@.';

export function rpzFormat(): Format {
  let [origin, apex, owner] = [UNNAMED, UNNAMED, UNNAMED];
  let isInBrackets = false;
  /** What the zone does to each name that it lists without a wildcard. */
  const actions = new Map<string, Action>();

  function absolute(name: string): string {
    if (name === '@') return origin;
    return name.endsWith('.') ? name : `${name}.${origin.replace(/^\.$/, '')}`;
  }

  function readRule(trigger: string, action: Action): Meaning {
    if (/\.rpz-[a-z-]+$/.test(trigger)) {
      const reason = 'it is about the addresses or servers behind a name, which no URL shows';
      return [new Skip(reason, action === 'exemption' ? 'exception' : 'rule')];
    }
    const name = trigger.replace(/^\*\./, '');
    if (name === trigger || !action) {
      if (action) actions.set(name, action);
      return readName(name, action);
    }
    // A wildcard leaves out the name itself, which most zones list on another line.
    return () => {
      if (actions.get(name) === action) return [];
      return action === 'plain' ? readName(name, 'subdomains') : [WILDCARD_EXEMPTION];
    };
  }

  return (line, isIndented) => {
    const text = (line.split(';', 1)[0] ?? '').trimEnd().replace(/\s+/g, ' ').toLowerCase();
    if (isInBrackets && SOA_FIELDS.test(text)) {
      isInBrackets = !text.includes(')');
      return [];
    }
    const [, directive, value = ''] = /^\$(ttl|origin|include|generate) (\S+)/.exec(text) ?? [];
    if (directive === 'origin') {
      origin = absolute(value);
      if (apex === UNNAMED && value.endsWith('.')) apex = origin;
    }
    if (directive) return /^[to]/.test(directive) ? [] : unapplied('the directive is not followed');

    const record = (isIndented && RECORD.exec(` ${text}`)) || RECORD.exec(text);
    if (!record) return undefined;
    const [, written, type, data = '', rest] = record;
    if (type !== 'soa' && type !== 'txt' && rest) return undefined;
    if (written) owner = absolute(written);
    if (type === 'soa') {
      apex = owner;
      if (origin === UNNAMED) origin = apex;
      isInBrackets = /\([^)]*$/.test(text);
    }
    if (owner === apex || type === 'txt') return [];
    const suffix = apex === '.' ? apex : `.${apex}`;
    if (!owner.endsWith(suffix)) return malformed('the name is outside the zone');
    const trigger = owner.slice(0, -suffix.length);
    if (type === 'cname' ? BLOCKING.test(data) : SINK.test(data)) return readRule(trigger, 'plain');
    // An alias of the name itself is the older way to write it.
    const passes = data === 'rpz-passthru.' || bare(data) === trigger;
    return readRule(trigger, passes ? 'exemption' : undefined);
  };
}
