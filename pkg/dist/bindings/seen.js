// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./seen.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var SeenExchange = class _SeenExchange {
  static __wrap(ptr) {
    let obj = Object.create(_SeenExchange.prototype);
    return obj.__wbg_ptr = ptr, SeenExchangeFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, SeenExchangeFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @returns {SeenExchange}
   */
  static create() {
    let ret = wasm.$7();
    return _SeenExchange.__wrap(ret);
  }
  /**
   * @param {SeenSet} set
   * @param {Uint8Array} reply
   */
  receive(set, reply) {
    _assertClass(set, SeenSet);
    let ret = wasm.$8(this.__wbg_ptr, set.__wbg_ptr, reply);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {SeenSet} set
   * @returns {Uint8Array<ArrayBuffer> | undefined}
   */
  request(set) {
    _assertClass(set, SeenSet);
    let ret = wasm.$9(this.__wbg_ptr, set.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
}, SeenSet = class _SeenSet {
  static __wrap(ptr) {
    let obj = Object.create(_SeenSet.prototype);
    return obj.__wbg_ptr = ptr, SeenSetFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, SeenSetFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$2(ptr, 0);
  }
  /**
   * @param {number} len
   * @param {number} at
   * @returns {boolean}
   */
  addAt(len, at) {
    let ret = wasm.$11(this.__wbg_ptr, len, at);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$12(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  add(len) {
    let ret = wasm.$10(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @returns {number}
   */
  capacity() {
    return wasm.$13(this.__wbg_ptr);
  }
  clear() {
    wasm.$14(this.__wbg_ptr);
  }
  /**
   * @param {bigint} seed
   * @param {Uint8Array | number[]} metadata
   * @returns {SeenSet}
   */
  static create(seed, metadata) {
    let val2 = BigInt.asIntN(64, seed), ptr0 = passArray8ToWasm0(metadata, wasm.$51), len0 = WASM_VECTOR_LEN, ret = wasm.$15(val2, ptr0, len0);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _SeenSet.__wrap(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  delete(len) {
    let ret = wasm.$16(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
  }
  /**
   * @param {SeenSet} other
   */
  discard(other) {
    _assertClass(other, _SeenSet);
    let ret = wasm.$17(this.__wbg_ptr, other.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  erase() {
    wasm.$18(this.__wbg_ptr);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {SeenSet}
   */
  static fromFile(address, len) {
    let ret = wasm.$19(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _SeenSet.__wrap(ret[0]);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    wasm.$21(this.__wbg_ptr, count);
  }
  /**
   * @param {number} count
   */
  hasHashBatch(count) {
    wasm.$22(this.__wbg_ptr, count);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    return wasm.$20(this.__wbg_ptr, len) !== 0;
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$23(this.__wbg_ptr);
  }
  /**
   * @returns {boolean}
   */
  isErased() {
    return wasm.$24(this.__wbg_ptr) !== 0;
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$25(this.__wbg_ptr);
  }
  /**
   * @param {SeenSet} other
   */
  mergeErasures(other) {
    _assertClass(other, _SeenSet);
    let ret = wasm.$27(this.__wbg_ptr, other.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {SeenSet} other
   */
  merge(other) {
    _assertClass(other, _SeenSet);
    let ret = wasm.$26(this.__wbg_ptr, other.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * In UTF-8, and empty for a guest.
   * @returns {Uint8Array}
   */
  owner() {
    return wasm.$28(this.__wbg_ptr);
  }
  prune() {
    let ret = wasm.$29(this.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$30(this.__wbg_ptr);
  }
  /**
   * @param {Uint8Array} request
   * @returns {Uint8Array<ArrayBuffer>}
   */
  respond(request) {
    let ret = wasm.$31(this.__wbg_ptr, request);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  revision() {
    return wasm.$32(this.__wbg_ptr);
  }
  /**
   * The name comes as a key does.
   * @param {number} len
   */
  setDevice(len) {
    wasm.$33(this.__wbg_ptr, len);
  }
  /**
   * Changes the options that are given. An infinite ttl is none.
   * @param {number | null} [ttl]
   * @param {number | null} [capacity]
   * @param {number | null} [rate]
   */
  setOptions(ttl, capacity, rate) {
    let ret = wasm.$34(this.__wbg_ptr, !isLikeNone(ttl), isLikeNone(ttl) ? 0 : ttl, !isLikeNone(capacity), isLikeNone(capacity) ? 0 : capacity, !isLikeNone(rate), isLikeNone(rate) ? 0 : rate);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * The name comes as a key does, and is UTF-8.
   * @param {number} len
   * @param {boolean} is_guest
   */
  setOwner(len, is_guest) {
    let ret = wasm.$35(this.__wbg_ptr, len, is_guest);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * A time before 0 becomes 0: one more clock that has stepped back.
   * @param {number} now
   */
  setTime(now) {
    let ret = wasm.$36(this.__wbg_ptr, now);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  size() {
    return wasm.$37(this.__wbg_ptr);
  }
  /**
   * @param {SeenSet} other
   */
  takeOptions(other) {
    _assertClass(other, _SeenSet);
    let ret = wasm.$38(this.__wbg_ptr, other.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    let ret = wasm.$39(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  tombstones() {
    return wasm.$40(this.__wbg_ptr);
  }
  /**
   * @returns {number | undefined}
   */
  ttl() {
    let ret = wasm.$41(this.__wbg_ptr);
    return ret[0] === 0 ? void 0 : ret[1];
  }
  /**
   * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
   * @param {number} address
   * @param {number} len
   * @param {number} start
   * @param {number} file_len
   */
  writePart(address, len, start2, file_len) {
    let ret = wasm.$42(this.__wbg_ptr, address, len, start2, file_len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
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
  let ret = wasm.$6(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$43(count);
}
function use_for_keys(address, len) {
  wasm.$44(address, len);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_getRandomValues_2dd18d196cda08aa() {
  return handleError(function(arg0, arg1) {
    globalThis.crypto.getRandomValues(getArrayU8FromWasm0(arg0, arg1));
  }, arguments);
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
var SeenExchangeFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1)), SeenSetFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$2(ptr, 1));
function addToExternrefTable0(obj) {
  let idx = wasm.$48();
  return wasm.__wbindgen_externrefs.set(idx, obj), idx;
}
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
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    let idx = addToExternrefTable0(e);
    return wasm.$47(idx), null;
  }
}
function isLikeNone(x) {
  return x == null;
}
function passArray8ToWasm0(arg, malloc) {
  let ptr = malloc(arg.length * 1, 1) >>> 0;
  return getUint8ArrayMemory0().set(arg, ptr / 1), WASM_VECTOR_LEN = arg.length, ptr;
}
function takeFromExternrefTable0(idx) {
  let value = wasm.__wbindgen_externrefs.get(idx);
  return wasm.$50(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_length_f910e4387e9c59ad, _1: __wbg_prototypesetcall_bbd428f999d16198, _2: __wbg_of_9f07c0dd6ebdec16, _3: __wbg_of_457cad115ef6e30d, _4: __wbg_new_from_slice_b5529499a248b8b0, _5: __wbg_of_e0d086c07fc4cb32, _6: __wbg_getRandomValues_2dd18d196cda08aa, _7: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$53(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  SeenExchange,
  SeenSet,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_getRandomValues_2dd18d196cda08aa,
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
