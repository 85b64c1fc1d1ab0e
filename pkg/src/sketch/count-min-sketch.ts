import { bind, decoding, downloading } from '../core/binding.js';
import { mergeInto } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import type { Key } from '../core/keys.js';
import { numberOption, type StructureOptions, structureArguments } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import * as wasm from '../generated/sketch-counts.js';
import { FrequencySketch } from './sketch.js';

/** The options of a {@link CountMinSketch}. */
export interface CountMinSketchOptions extends StructureOptions {
  /** By how much a count may be too high, as a share of all adds. The default is 0.001. */
  epsilon?: number | undefined;
  /** How often a count may be higher still. The default is 0.01. */
  delta?: number | undefined;
}

/** What `info()` tells of a {@link CountMinSketch}. */
export interface CountMinSketchInfo extends StructureInfo {
  /** The error that it was made for, as a share of `count`. */
  epsilon: number;
  /** How often a count may be beyond that error. */
  delta: number;
  /** The number of counters in a row. */
  width: number;
  /** The number of rows. */
  depth: number;
}

/**
 * Estimates how often each key was added, and never too low.
 *
 * @example
 * const requests = new CountMinSketch({ epsilon: 0.001, delta: 0.01 });
 * requests.add('/home', 42);
 * requests.count('/home'); // 42
 */
export class CountMinSketch extends FrequencySketch {
  static fromBytes = bind(this, 'count-min', wasm.engine, wasm.CountMinSketch);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.CountMinSketch>;

  /** An empty sketch. */
  constructor(options: CountMinSketchOptions = {}) {
    super(() => {
      const header = structureArguments(options, 'epsilon', 'delta');
      const { epsilon = 0.001, delta = 0.01 } = options;
      return wasm.CountMinSketch.create(
        numberOption('epsilon', epsilon),
        numberOption('delta', delta),
        ...header,
      );
    });
  }

  /** How often `key` was added, or more. */
  count(key: Key): number {
    const { handle } = this;
    return handle.binding.frequency(handle.keys.write(key));
  }

  /** Adds the counts of `other`, which has the same `epsilon`, `delta` and seed. */
  merge(other: CountMinSketch): this {
    return mergeInto(this, other);
  }

  /** Its total, size, bounds and dimensions. */
  override info(): CountMinSketchInfo {
    const { binding } = this.handle;
    const bounds = { epsilon: binding.epsilon(), delta: binding.delta() };
    return { ...super.info(), ...bounds, width: binding.width(), depth: binding.depth() };
  }
}
