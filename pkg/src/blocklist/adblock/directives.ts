// uBlock Origin's `!#if`, `!#else` and `!#endif`.

/** Follows the conditional sections of one list. No name, such as `env_mobile`, is true. */
export class Sections {
  /** Whether each open section is kept, the innermost last. */
  private readonly open: boolean[] = [];
  private dropped = 0;

  get isKept(): boolean {
    return this.dropped === 0;
  }

  /** Takes a line that starts with `!`, and returns why it cannot be followed, if it cannot. */
  follow(line: string): string | undefined {
    const [, name, rest = ''] = /^!#(if|else|endif|include)\b(.*)/.exec(line) ?? [];
    if (name === 'include' && this.isKept)
      return 'the included file is not read; give it as a list';
    if (name === 'if') {
      const holds = evaluate(rest);
      // As in uBlock Origin, a condition that cannot be read drops nothing.
      this.enter(holds ?? true);
      if (holds === undefined) return 'the condition cannot be read, so its section is kept';
    } else if (name === 'else' || name === 'endif') {
      const wasKept = this.open.pop();
      if (wasKept === false) this.dropped--;
      if (name === 'else' && wasKept !== undefined) this.enter(!wasKept);
    }
    return undefined;
  }

  private enter(isKept: boolean): void {
    this.open.push(isKept);
    if (!isKept) this.dropped++;
  }
}

/** Far more than any real condition needs. It bounds the passes of `evaluate`. */
const LONGEST_CONDITION = 1000;

/** Reduces a condition to `0` or `1`: its brackets from the inside out, then what is left. */
function evaluate(condition: string): boolean | undefined {
  if (condition.length > LONGEST_CONDITION) return undefined;
  const reduce = (_: string, flat: string) => {
    if (!/^!*[01](?:(?:&&|\|\|)!*[01])*$/.test(flat)) return '?';
    const isTrue = (term: string) => /^(?:!!)*(?:1|!0)$/.test(term);
    return flat.split('||').some((terms) => terms.split('&&').every(isTrue)) ? '1' : '0';
  };
  let text = `(${condition.replace(/\w+/g, '0').replace(/\s/g, '')})`;
  for (let before = ''; text !== before; ) {
    before = text;
    text = text.replace(/\(([^()]*)\)/g, reduce);
  }
  return /^[01]$/.test(text) ? text === '1' : undefined;
}
