// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./sketch-invertible.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var InvertibleBloomFilter = class _InvertibleBloomFilter {
  static __wrap(ptr) {
    let obj = Object.create(_InvertibleBloomFilter.prototype);
    return obj.__wbg_ptr = ptr, InvertibleBloomFilterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, InvertibleBloomFilterFinalization.unregister(this), ptr;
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
   */
  add(len) {
    let ret = wasm.$5(this.__wbg_ptr, len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  capacity() {
    return wasm.$7(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  cells() {
    return wasm.$8(this.__wbg_ptr);
  }
  clear() {
    wasm.$9(this.__wbg_ptr);
  }
  /**
   * @param {number} capacity
   * @param {number} max_key_bytes
   * @param {bigint} seed
   * @param {Uint8Array | number[]} metadata
   * @returns {InvertibleBloomFilter}
   */
  static create(capacity, max_key_bytes, seed, metadata) {
    let val2 = +capacity, val3 = +max_key_bytes, val4 = BigInt.asIntN(64, seed), ptr0 = passArray8ToWasm0(metadata, wasm.$27), len0 = WASM_VECTOR_LEN, ret = wasm.$10(val2, val3, val4, ptr0, len0);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _InvertibleBloomFilter.__wrap(ret[0]);
  }
  /**
   * @returns {[Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[], boolean]}
   */
  decode() {
    let ret = wasm.$11(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   */
  delete(len) {
    let ret = wasm.$12(this.__wbg_ptr, len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {InvertibleBloomFilter}
   */
  static fromFile(address, len) {
    let ret = wasm.$13(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _InvertibleBloomFilter.__wrap(ret[0]);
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
  maxKeyBytes() {
    return wasm.$15(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$16(this.__wbg_ptr);
  }
  /**
   * @param {InvertibleBloomFilter} other
   */
  subtract(other) {
    _assertClass(other, _InvertibleBloomFilter);
    let ret = wasm.$17(this.__wbg_ptr, other.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    let ret = wasm.$18(this.__wbg_ptr);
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
    let ret = wasm.$19(this.__wbg_ptr, address, len, start2, file_len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
};
function batch_address() {
  return wasm.$2() >>> 0;
}
function find_ends(count) {
  return wasm.$3(count) !== 0;
}
function free_room(address, len) {
  wasm.$4(address, len);
}
function reserve_room(len) {
  let ret = wasm.$20(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$21(count);
}
function use_for_keys(address, len) {
  wasm.$22(address, len);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_new_faf1c9a2329cf89c() {
  return new Array();
}
function __wbg_new_from_slice_b5529499a248b8b0(arg0, arg1) {
  return new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
}
function __wbg_of_457cad115ef6e30d(arg0, arg1, arg2, arg3, arg4) {
  return Array.of(BigInt.asUintN(64, arg0), arg1, arg2 !== 0, getArrayU8FromWasm0(arg3, arg4));
}
function __wbg_of_77988ea44a842e91(arg0, arg1, arg2) {
  return Array.of(arg0, arg1, arg2);
}
function __wbg_of_9f07c0dd6ebdec16(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
  return Array.of(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3), getArrayU8FromWasm0(arg4, arg5), getArrayU8FromWasm0(arg6, arg7), arg8, arg9);
}
function __wbg_of_e0d086c07fc4cb32(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
  return Array.of(getArrayU8FromWasm0(arg0, arg1), arg2, arg3, BigInt.asUintN(64, arg4), getArrayU8FromWasm0(arg5, arg6));
}
function __wbg_push_21a3ecbc3ed077b5(arg0, arg1) {
  return arg0.push(arg1);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var InvertibleBloomFilterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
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
  return wasm.$26(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_new_faf1c9a2329cf89c, _3: __wbg_new_from_slice_b5529499a248b8b0, _4: __wbg_push_21a3ecbc3ed077b5, _5: __wbg_of_77988ea44a842e91, _6: __wbg_of_e0d086c07fc4cb32, _7: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$29(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  InvertibleBloomFilter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_new_faf1c9a2329cf89c,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_77988ea44a842e91,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_of_e0d086c07fc4cb32,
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
