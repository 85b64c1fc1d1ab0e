import { optionError, typeName, wrongValue } from '../core/errors.js';
import type { Filter } from '../core/filter.js';
import { Handle } from '../core/handle.js';
import { asBytes, type Bytes } from '../core/keys.js';
import { checkOptions, invalidOption } from '../core/options.js';
import { TextDecoder } from '../core/text.js';
import * as wasm from '../generated/records-lines.js';
import { choose, compact, forgets, type Records, split } from './records.js';

/** Jest's jsdom environment hides the global, and importing the package must not fail there. */
const Stream: typeof TransformStream =
  globalThis.TransformStream ?? globalThis.process.getBuiltinModule('stream/web').TransformStream;

/** The options of a {@link LineFilterStream}. */
export interface LineFilterOptions {
  /** The true list, such as a `Set`. It is asked only about the keys that pass the filter. */
  exact?: Pick<ReadonlySet<string>, 'has'> | undefined;
  /** Keeps the lines that do not match. It needs `exact` or `lossy`. */
  invert?: boolean | undefined;
  /** Accepts that wanted lines are lost: to false positives with `invert`, or by a filter that forgets. */
  lossy?: boolean | undefined;
}

/**
 * Passes on, byte for byte, the lines of UTF-8 text that a filter may hold. A line's key is its text
 * less the space around it. Blank lines are dropped.
 *
 * @example
 * const hot = response.body.pipeThrough(new LineFilterStream(filter));
 */
export class LineFilterStream extends Stream<Bytes, Uint8Array<ArrayBuffer>> {
  /** `filter` stays the caller's, and must not be freed while the stream runs. */
  constructor(filter: Filter, options: LineFilterOptions = {}) {
    const keep = chooser(filter, options);
    const splitter = new Handle(wasm.engine, wasm.RecordSplitter.ofLines);
    const pass = (chunk: Uint8Array, isLast: boolean, to: TransformStreamDefaultController) => {
      for (const records of split(splitter, chunk, isLast)) {
        const spans = keep(records);
        // A copy, so that a few lines do not keep their whole chunk alive.
        if (spans.length > 0) to.enqueue(compact({ text: records.text, spans }).slice());
      }
    };
    super({
      transform(chunk, controller) {
        const bytes = asBytes(chunk);
        if (!bytes) throw wrongValue('INVALID_KEY', 'a chunk', 'bytes of UTF-8', chunk);
        pass(bytes, false, controller);
      },
      flush(controller) {
        pass(new Uint8Array(), true, controller);
        splitter.free();
      },
    });
  }
}

/** Checks the arguments, and returns what gives the spans to keep. */
function chooser(filter: Filter, options: LineFilterOptions): (records: Records) => Uint32Array {
  checkOptions(options, ['exact', 'invert', 'lossy']);
  const { exact, invert = false, lossy = false } = options;
  if (!filter?.handle?.binding.hasBatch) {
    const expected = 'a filter of keys, such as a StaticFilter';
    throw wrongValue('INVALID_OPTION', 'the filter', expected, filter);
  }
  // A Set of numbers would match no line, though elsewhere 42 and '42' are one key.
  const [member = ''] = typeName(exact) === 'Set' ? (exact as Set<unknown>) : [];
  if (typeof member !== 'string') {
    throw wrongValue('INVALID_OPTION', 'a member of exact', 'a string', member);
  }
  if (exact !== undefined && typeof exact?.has !== 'function') {
    throw invalidOption('exact', 'a Set of strings', exact);
  }
  for (const [name, value] of Object.entries({ invert, lossy })) {
    if (typeof value !== 'boolean') throw invalidOption(name, 'true or false', value);
  }
  const wouldLose = (problem: string) =>
    optionError(
      'INVALID_OPTION',
      'lossy',
      (name) => `${problem}, or accept the loss with ${name}: true`,
    );
  if (invert && !exact && !lossy) {
    throw wouldLose(
      'with invert, each false positive would lose a wanted line; pass the true list as exact',
    );
  }
  if (forgets(filter) && !lossy) {
    throw wouldLose('this kind of filter forgets keys, and would lose their lines; use another');
  }

  const decoder = new TextDecoder();
  const confirm = (key: Uint8Array): number => {
    const answer = exact?.has(decoder.decode(key));
    // A promise would pass for true.
    if (typeof answer === 'boolean') return Number(answer);
    throw wrongValue('INVALID_OPTION', 'the result of exact.has', 'true or false', answer);
  };
  return (records) => {
    const { keys } = records;
    const maybes = filter.hasMany(keys);
    const answers = exact ? maybes.map((maybe, i) => maybe && confirm(keys.at(i))) : maybes;
    return choose(records, answers, invert);
  };
}
