// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./foreign-imports.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var NpmFilter = class _NpmFilter {
  static __wrap(ptr) {
    let obj = Object.create(_NpmFilter.prototype);
    return obj.__wbg_ptr = ptr, NpmFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, NpmFilterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$7(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} first
   * @param {number} second
   * @returns {boolean}
   */
  addHashes(first, second) {
    let ret = wasm.$8(this.__wbg_ptr, first, second);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$6(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  clear() {
    wasm.$9(this.__wbg_ptr);
  }
  /**
   * The last three matter only to a scalable filter.
   * @param {number} origin
   * @param {number} seed
   * @param {{ bits: number, hashes: number, bytes: Uint8Array }[]} stages
   * @param {number} capacity
   * @param {number} rate
   * @param {number} ratio
   * @returns {NpmFilter}
   */
  static create(origin, seed, stages, capacity, rate, ratio) {
    let ret = wasm.$10(origin, seed, stages, capacity, rate, ratio);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _NpmFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {NpmFilter}
   */
  static fromFile(address, len) {
    let ret = wasm.$11(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _NpmFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    wasm.$13(this.__wbg_ptr, count);
  }
  /**
   * @param {number} first
   * @param {number} second
   * @returns {boolean}
   */
  hasHashes(first, second) {
    return wasm.$14(this.__wbg_ptr, first, second) !== 0;
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    return wasm.$12(this.__wbg_ptr, len) !== 0;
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
  origin() {
    return wasm.$17(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$18(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  seed() {
    return wasm.$19(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  stages() {
    return wasm.$20(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    let ret = wasm.$21(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
}, RedisBloomFilter = class _RedisBloomFilter {
  static __wrap(ptr) {
    let obj = Object.create(_RedisBloomFilter.prototype);
    return obj.__wbg_ptr = ptr, RedisBloomFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, RedisBloomFilterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$2(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$23(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$22(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  capacity() {
    return wasm.$24(this.__wbg_ptr);
  }
  clear() {
    wasm.$25(this.__wbg_ptr);
  }
  /**
   * @param {number} capacity
   * @param {number} rate
   * @param {number | null} [expansion]
   * @returns {RedisBloomFilter}
   */
  static create(capacity, rate, expansion) {
    let ret = wasm.$26(capacity, rate, isLikeNone(expansion) ? Number.MAX_SAFE_INTEGER : expansion >>> 0);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _RedisBloomFilter.__wrap(ret[0]);
  }
  /**
   * @returns {number | undefined}
   */
  expansion() {
    let ret = wasm.$27(this.__wbg_ptr);
    return ret === Number.MAX_SAFE_INTEGER ? void 0 : ret;
  }
  /**
   * @param {{ cursor: number, bytes: Uint8Array }[]} chunks
   * @returns {RedisBloomFilter}
   */
  static fromChunks(chunks) {
    let ret = wasm.$28(chunks);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _RedisBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {RedisBloomFilter}
   */
  static fromFile(address, len) {
    let ret = wasm.$29(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _RedisBloomFilter.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    wasm.$31(this.__wbg_ptr, count);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    return wasm.$30(this.__wbg_ptr, len) !== 0;
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$32(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$33(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$34(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  stages() {
    return wasm.$35(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    let ret = wasm.$36(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {[number, Uint8Array<ArrayBuffer>][]}
   */
  toChunks() {
    let ret = wasm.$37(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
};
function batch_address() {
  return wasm.$3() >>> 0;
}
function find_ends(count) {
  return wasm.$4(count) !== 0;
}
function free_room(address, len) {
  wasm.$5(address, len);
}
function reserve_room(len) {
  let ret = wasm.$38(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$39(count);
}
function use_for_keys(address, len) {
  wasm.$40(address, len);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_bits_1578cbb4ee642504(arg0) {
  return arg0.bits;
}
function __wbg_bytes_7419fc26421b6d9b(arg0) {
  return arg0.bytes;
}
function __wbg_cursor_a1d28ac9d7b817fd(arg0) {
  return arg0.cursor;
}
function __wbg_get_unchecked_d336d9096ad9175f(arg0, arg1) {
  return arg0[arg1 >>> 0];
}
function __wbg_hashes_6f44d698564cf576(arg0) {
  return arg0.hashes;
}
function __wbg_length_b759258cbcb7eee4(arg0) {
  return arg0.length;
}
function __wbg_length_f910e4387e9c59ad(arg0) {
  return arg0.length;
}
function __wbg_new_faf1c9a2329cf89c() {
  return new Array();
}
function __wbg_new_from_slice_b5529499a248b8b0(arg0, arg1) {
  return new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
}
function __wbg_of_2bb1dceb9cb06d4c(arg0, arg1) {
  return Array.of(arg0, arg1);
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
function __wbg_push_21a3ecbc3ed077b5(arg0, arg1) {
  return arg0.push(arg1);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var NpmFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1)), RedisBloomFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$2(ptr, 1));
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
function isLikeNone(x) {
  return x == null;
}
function takeFromExternrefTable0(idx) {
  let value = wasm.__wbindgen_externrefs.get(idx);
  return wasm.$44(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_length_f910e4387e9c59ad, _3: __wbg_prototypesetcall_bbd428f999d16198, _4: __wbg_length_b759258cbcb7eee4, _5: __wbg_get_unchecked_d336d9096ad9175f, _6: __wbg_bits_1578cbb4ee642504, _7: __wbg_hashes_6f44d698564cf576, _8: __wbg_bytes_7419fc26421b6d9b, _9: __wbg_of_e0d086c07fc4cb32, _10: __wbg_new_from_slice_b5529499a248b8b0, _11: __wbg_cursor_a1d28ac9d7b817fd, _12: __wbg_new_faf1c9a2329cf89c, _13: __wbg_of_2bb1dceb9cb06d4c, _14: __wbg_push_21a3ecbc3ed077b5, _15: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$45(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  NpmFilter,
  RedisBloomFilter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_bits_1578cbb4ee642504,
  __wbg_bytes_7419fc26421b6d9b,
  __wbg_cursor_a1d28ac9d7b817fd,
  __wbg_get_unchecked_d336d9096ad9175f,
  __wbg_hashes_6f44d698564cf576,
  __wbg_length_b759258cbcb7eee4,
  __wbg_length_f910e4387e9c59ad,
  __wbg_new_faf1c9a2329cf89c,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_2bb1dceb9cb06d4c,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_of_e0d086c07fc4cb32,
  __wbg_prototypesetcall_bbd428f999d16198,
  __wbg_push_21a3ecbc3ed077b5,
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
