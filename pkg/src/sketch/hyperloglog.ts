import { bind, decoding, downloading } from '../core/binding.js';
import { mergeInto } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import { type StructureOptions, structureArguments, wholeOption } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import * as wasm from '../generated/sketch-counts.js';
import { Sketch } from './sketch.js';

/** The options of a {@link HyperLogLog}. */
export interface HyperLogLogOptions extends StructureOptions {
  /** From 4 to 18; the default is 14. Two more halve the error, and take four times the space. */
  precision?: number | undefined;
}

/** What `info()` tells of a {@link HyperLogLog}. */
export interface HyperLogLogInfo extends StructureInfo {
  /** The base-2 logarithm of the number of registers. */
  precision: number;
  /** The standard error of a large count, as a share of it. */
  standardError: number;
}

/**
 * Counts distinct keys in fixed memory: by default, to about 0.8% in 12.3 KB.
 *
 * @example
 * const visitors = new HyperLogLog();
 * visitors.addMany(['ada', 'grace', 'ada']);
 * visitors.count(); // 2
 */
export class HyperLogLog extends Sketch {
  static fromBytes = bind(this, 'hyperloglog', wasm.engine, wasm.HyperLogLog);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.HyperLogLog>;

  /** An empty sketch. */
  constructor(options: HyperLogLogOptions = {}) {
    super(() => {
      const header = structureArguments(options, 'precision');
      const { precision = 14 } = options;
      return wasm.HyperLogLog.create(wholeOption('precision', precision), ...header);
    });
  }

  /** About how many distinct keys were added. */
  count(): number {
    return this.handle.binding.count();
  }

  /** Becomes the sketch of the union with `other`, which has the same precision and seed. */
  merge(other: HyperLogLog): this {
    return mergeInto(this, other);
  }

  /** Its estimated count, size, precision and error. */
  override info(): HyperLogLogInfo {
    const { binding } = this.handle;
    const accuracy = { precision: binding.precision(), standardError: binding.standardError() };
    return { ...super.info(), ...accuracy };
  }
}
