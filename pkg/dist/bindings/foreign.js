// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./foreign.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var BitcoinBloomFilter = class _BitcoinBloomFilter {
  static __wrap(ptr) {
    let obj = Object.create(_BitcoinBloomFilter.prototype);
    return obj.__wbg_ptr = ptr, BitcoinBloomFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, BitcoinBloomFilterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$6(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$5(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  bits() {
    return wasm.$7(this.__wbg_ptr);
  }
  clear() {
    wasm.$8(this.__wbg_ptr);
  }
  /**
   * @param {number} capacity
   * @param {number} rate
   * @param {number} tweak
   * @param {number} flags
   * @returns {BitcoinBloomFilter}
   */
  static create(capacity, rate, tweak, flags) {
    let ret = wasm.$9(capacity, rate, tweak, flags);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _BitcoinBloomFilter.__wrap(ret[0]);
  }
  /**
   * @returns {number}
   */
  flags() {
    return wasm.$10(this.__wbg_ptr);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {BitcoinBloomFilter}
   */
  static fromFile(address, len) {
    let ret = wasm.$11(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _BitcoinBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    let ret = wasm.$13(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    let ret = wasm.$12(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  hashes() {
    return wasm.$14(this.__wbg_ptr);
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$15(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$16(this.__wbg_ptr);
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
  toBytes() {
    return wasm.$18(this.__wbg_ptr);
  }
}, GuavaBloomFilter = class _GuavaBloomFilter {
  static __wrap(ptr) {
    let obj = Object.create(_GuavaBloomFilter.prototype);
    return obj.__wbg_ptr = ptr, GuavaBloomFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, GuavaBloomFilterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$2(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$22(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$21(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  bits() {
    return wasm.$23(this.__wbg_ptr);
  }
  clear() {
    wasm.$24(this.__wbg_ptr);
  }
  /**
   * @param {number} capacity
   * @param {number} rate
   * @param {KeyTypeName} key_type
   * @returns {GuavaBloomFilter}
   */
  static create(capacity, rate, key_type) {
    let ret = wasm.$25(capacity, rate, (__wbindgen_enum_KeyTypeName.indexOf(key_type) + 1 || 5) - 1);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _GuavaBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @param {KeyTypeName} key_type
   * @returns {GuavaBloomFilter}
   */
  static fromFile(address, len, key_type) {
    let ret = wasm.$26(address, len, (__wbindgen_enum_KeyTypeName.indexOf(key_type) + 1 || 5) - 1);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _GuavaBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    let ret = wasm.$28(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    let ret = wasm.$27(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  hashes() {
    return wasm.$29(this.__wbg_ptr);
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$30(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$31(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$32(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    return wasm.$33(this.__wbg_ptr);
  }
}, SparkBloomFilter = class _SparkBloomFilter {
  static __wrap(ptr) {
    let obj = Object.create(_SparkBloomFilter.prototype);
    return obj.__wbg_ptr = ptr, SparkBloomFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, SparkBloomFilterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$3(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$36(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$35(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  bits() {
    return wasm.$37(this.__wbg_ptr);
  }
  clear() {
    wasm.$38(this.__wbg_ptr);
  }
  /**
   * @param {number} capacity
   * @param {number} rate
   * @param {KeyTypeName} key_type
   * @param {number} version
   * @returns {SparkBloomFilter}
   */
  static create(capacity, rate, key_type, version) {
    let ret = wasm.$39(capacity, rate, (__wbindgen_enum_KeyTypeName.indexOf(key_type) + 1 || 5) - 1, version);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _SparkBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @param {KeyTypeName} key_type
   * @returns {SparkBloomFilter}
   */
  static fromFile(address, len, key_type) {
    let ret = wasm.$40(address, len, (__wbindgen_enum_KeyTypeName.indexOf(key_type) + 1 || 5) - 1);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _SparkBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    let ret = wasm.$42(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    let ret = wasm.$41(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  hashes() {
    return wasm.$43(this.__wbg_ptr);
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$46(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$47(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$48(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    return wasm.$49(this.__wbg_ptr);
  }
  /**
   * @returns {1 | 2}
   */
  version() {
    return wasm.$50(this.__wbg_ptr);
  }
};
function batch_address() {
  return wasm.$4() >>> 0;
}
function find_ends(count) {
  return wasm.$19(count) !== 0;
}
function free_room(address, len) {
  wasm.$20(address, len);
}
function reserve_room(len) {
  let ret = wasm.$34(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$51(count);
}
function use_for_keys(address, len) {
  wasm.$52(address, len);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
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
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var __wbindgen_enum_KeyTypeName = ["string", "long", "int", "bytes"], BitcoinBloomFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1)), GuavaBloomFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$2(ptr, 1)), SparkBloomFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$3(ptr, 1));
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
function takeFromExternrefTable0(idx) {
  let value = wasm.__wbindgen_externrefs.get(idx);
  return wasm.$54(idx), value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: !0 });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072, numBytesDecoded = 0;
function decodeText(bytes) {
  return numBytesDecoded += bytes.length, numBytesDecoded >= MAX_SAFARI_DECODE_BYTES && (cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: !0 }), cachedTextDecoder.decode(), numBytesDecoded = bytes.length), cachedTextDecoder.decode(bytes);
}
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}

// <stdin>
var keys, engine = () => keys ??= start();
function start() {
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_of_e0d086c07fc4cb32, _3: __wbg_new_from_slice_b5529499a248b8b0, _4: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$55(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  BitcoinBloomFilter,
  GuavaBloomFilter,
  SparkBloomFilter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_of_e0d086c07fc4cb32,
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
