// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./bloom-blocked.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var BlockedBloomFilter = class _BlockedBloomFilter {
  static __wrap(ptr) {
    let obj = Object.create(_BlockedBloomFilter.prototype);
    return obj.__wbg_ptr = ptr, BlockedBloomFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, BlockedBloomFilterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$4(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$3(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  blocks() {
    return wasm.$5(this.__wbg_ptr);
  }
  /**
   * @returns {number | undefined}
   */
  capacity() {
    let ret = wasm.$6(this.__wbg_ptr);
    return ret[0] === 0 ? void 0 : ret[1];
  }
  clear() {
    wasm.$7(this.__wbg_ptr);
  }
  /**
   * @param {number} capacity
   * @param {number} rate
   * @param {bigint} seed
   * @param {Uint8Array | number[]} metadata
   * @returns {BlockedBloomFilter}
   */
  static create(capacity, rate, seed, metadata) {
    let val2 = +capacity, val3 = +rate, val4 = BigInt.asIntN(64, seed), ptr0 = passArray8ToWasm0(metadata, wasm.$30), len0 = WASM_VECTOR_LEN, ret = wasm.$8(val2, val3, val4, ptr0, len0);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _BlockedBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {Uint8Array} bitset
   * @returns {BlockedBloomFilter}
   */
  static fromBitset(bitset) {
    let ret = wasm.$9(bitset);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _BlockedBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {BlockedBloomFilter}
   */
  static fromFile(address, len) {
    let ret = wasm.$10(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _BlockedBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    wasm.$12(this.__wbg_ptr, count);
  }
  /**
   * @param {number} count
   */
  hasHashBatch(count) {
    wasm.$13(this.__wbg_ptr, count);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    return wasm.$11(this.__wbg_ptr, len) !== 0;
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$14(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$15(this.__wbg_ptr);
  }
  /**
   * @param {BlockedBloomFilter} other
   */
  merge(other) {
    _assertClass(other, _BlockedBloomFilter);
    let ret = wasm.$16(this.__wbg_ptr, other.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$17(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBitset() {
    return wasm.$18(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    let ret = wasm.$19(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
   * @param {number} address
   * @param {number} len
   * @param {number} start
   * @param {number} file_len
   */
  writePart(address, len, start2, file_len) {
    let ret = wasm.$20(this.__wbg_ptr, address, len, start2, file_len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
};
function batch_address() {
  return wasm.$2() >>> 0;
}
function find_ends(count) {
  return wasm.$21(count) !== 0;
}
function free_room(address, len) {
  wasm.$22(address, len);
}
function reserve_room(len) {
  let ret = wasm.$23(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$24(count);
}
function use_for_keys(address, len) {
  wasm.$25(address, len);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_length_f910e4387e9c59ad(arg0) {
  return arg0.length;
}
function __wbg_new_from_slice_b5529499a248b8b0(arg0, arg1) {
  return new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
}
function __wbg_of_457cad115ef6e30d(arg0, arg1, arg2, arg3, arg4) {
  return Array.of(BigInt.asUintN(64, arg0), arg1, arg2 !== 0, getArrayU8FromWasm0(arg3, arg4));
}
function __wbg_of_9f07c0dd6ebdec16(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
  return Array.of(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3), getArrayU8FromWasm0(arg4, arg5), getArrayU8FromWasm0(arg6, arg7), arg8, arg9);
}
function __wbg_of_e0d086c07fc4cb32(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
  return Array.of(getArrayU8FromWasm0(arg0, arg1), arg2, arg3, BigInt.asUintN(64, arg4), getArrayU8FromWasm0(arg5, arg6));
}
function __wbg_prototypesetcall_bbd428f999d16198(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var BlockedBloomFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1));
function _assertClass(instance, klass) {
  if (!(instance instanceof klass))
    throw new Error(`expected instance of ${klass.name}`);
}
function getArrayU8FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
function getStringFromWasm0(ptr, len) {
  if (ptr = ptr >>> 0, len <= 12) {
    let mem = getUint8ArrayMemory0(), end = ptr + len, str = "", i = ptr;
    for (; i + 4 <= end; i += 4) {
      let a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
      if ((a | b | c | d) > 127) break;
      str += String.fromCharCode(a, b, c, d);
    }
    for (; i < end && !(mem[i] > 127); i++)
      str += String.fromCharCode(mem[i]);
    if (i === end) return str;
  }
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  return (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) && (cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer)), cachedUint8ArrayMemory0;
}
function passArray8ToWasm0(arg, malloc) {
  let ptr = malloc(arg.length * 1, 1) >>> 0;
  return getUint8ArrayMemory0().set(arg, ptr / 1), WASM_VECTOR_LEN = arg.length, ptr;
}
function takeFromExternrefTable0(idx) {
  let value = wasm.__wbindgen_externrefs.get(idx);
  return wasm.$29(idx), value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: !0 });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072, numBytesDecoded = 0;
function decodeText(bytes) {
  return numBytesDecoded += bytes.length, numBytesDecoded >= MAX_SAFARI_DECODE_BYTES && (cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: !0 }), cachedTextDecoder.decode(), numBytesDecoded = bytes.length), cachedTextDecoder.decode(bytes);
}
var WASM_VECTOR_LEN = 0, wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}

// <stdin>
var keys, engine = () => keys ??= start();
function start() {
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_length_f910e4387e9c59ad, _3: __wbg_prototypesetcall_bbd428f999d16198, _4: __wbg_of_e0d086c07fc4cb32, _5: __wbg_new_from_slice_b5529499a248b8b0, _6: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$32(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  BlockedBloomFilter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_length_f910e4387e9c59ad,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_of_e0d086c07fc4cb32,
  __wbg_prototypesetcall_bbd428f999d16198,
  __wbg_set_wasm,
  __wbindgen_init_externref_table,
  batch_address,
  engine,
  find_ends,
  free_room,
  reserve_room,
  spell_integers,
  use_for_keys
};
