// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./blocklist-reader.binary.js";
import { instantiate } from "../core/inlined.js";
import { KeyBuffer } from "../core/key-buffer.js";

// glue_bg.js
var UrlBlocklist = class _UrlBlocklist {
  static __wrap(ptr) {
    let obj = Object.create(_UrlBlocklist.prototype);
    return obj.__wbg_ptr = ptr, UrlBlocklistFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, UrlBlocklistFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @param {number} address
   * @param {number} len
   */
  applyPatch(address, len) {
    let ret = wasm.$6(this.__wbg_ptr, address, len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {Uint8Array}
   */
  candidates(len) {
    let ret = wasm.$7(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {UrlBlocklist}
   */
  static fromFile(address, len) {
    let ret = wasm.$8(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _UrlBlocklist.__wrap(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {boolean}
   */
  hasExceptions(len) {
    return wasm.$10(this.__wbg_ptr, len) !== 0;
  }
  /**
   * A parsed URL fails only for lack of memory, and is then flagged. A `Result` would slow each call.
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    return wasm.$9(this.__wbg_ptr, len) !== 0;
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$11(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$12(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  rate() {
    return wasm.$13(this.__wbg_ptr);
  }
};
function batch_address() {
  return wasm.$2() >>> 0;
}
function canonicalUrl(len) {
  let ret = wasm.canonicalUrl(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return takeFromExternrefTable0(ret[0]);
}
function free_room(address, len) {
  wasm.$4(address, len);
}
function reserve_room(len) {
  let ret = wasm.$5(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function use_for_keys(address, len) {
  wasm.$14(address, len);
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
var UrlBlocklistFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1));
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
  return wasm.$18(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_new_from_slice_b5529499a248b8b0, _3: __wbg_of_e0d086c07fc4cb32, _4: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$19(), new KeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys);
}
export {
  UrlBlocklist,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_of_e0d086c07fc4cb32,
  __wbg_set_wasm,
  __wbindgen_init_externref_table,
  batch_address,
  canonicalUrl,
  engine,
  free_room,
  reserve_room,
  use_for_keys
};
