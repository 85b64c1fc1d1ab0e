// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./blocklist.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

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
    let ret = wasm.$9(this.__wbg_ptr, address, len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {Uint8Array} base_keys
   * @param {UrlBlocklistBuilder} current
   * @returns {Uint8Array<ArrayBuffer>}
   */
  createPatchFromKeys(base_keys, current) {
    _assertClass(current, UrlBlocklistBuilder);
    let ret = wasm.$11(this.__wbg_ptr, base_keys, current.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {UrlBlocklistBuilder} base
   * @param {UrlBlocklistBuilder} current
   * @returns {Uint8Array<ArrayBuffer>}
   */
  createPatch(base, current) {
    _assertClass(base, UrlBlocklistBuilder), _assertClass(current, UrlBlocklistBuilder);
    let ret = wasm.$10(this.__wbg_ptr, base.__wbg_ptr, current.__wbg_ptr);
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
    let ret = wasm.$12(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _UrlBlocklist.__wrap(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  hasAllowed() {
    return wasm.$14(this.__wbg_ptr) !== 0;
  }
  /**
   * @returns {boolean}
   */
  hasKnownGood() {
    return wasm.$15(this.__wbg_ptr) !== 0;
  }
  /**
   * A parsed URL fails only for lack of memory, and is then flagged. A `Result` would slow each call.
   * @param {number} len
   * @returns {boolean}
   */
  has(len) {
    return wasm.$13(this.__wbg_ptr, len) !== 0;
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$16(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$17(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  rate() {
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
}, UrlBlocklistBuilder = class _UrlBlocklistBuilder {
  static __wrap(ptr) {
    let obj = Object.create(_UrlBlocklistBuilder.prototype);
    return obj.__wbg_ptr = ptr, UrlBlocklistBuilderFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, UrlBlocklistBuilderFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$2(ptr, 0);
  }
  /**
   * @param {number} len
   */
  addKnownGood(len) {
    let ret = wasm.$22(this.__wbg_ptr, len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * The key is an address as a URL has it: `192.0.2.0`, `[2001:db8::]`, or a URL of that host.
   * @param {number} len
   * @param {number} prefix_bits
   */
  addRange(len, prefix_bits) {
    let ret = wasm.$23(this.__wbg_ptr, len, prefix_bits);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {EntryKind} kind
   * @param {number} len
   */
  add(kind, len) {
    let ret = wasm.$21(this.__wbg_ptr, (__wbindgen_enum_EntryKind.indexOf(kind) + 1 || 15) - 1, len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  baseKeys() {
    let ret = wasm.$24(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {UrlBlocklist}
   */
  build() {
    let ret = wasm.$25(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return UrlBlocklist.__wrap(ret[0]);
  }
  /**
   * @param {number} rate
   * @param {bigint} seed
   * @param {Uint8Array | number[]} metadata
   * @returns {UrlBlocklistBuilder}
   */
  static create(rate, seed, metadata) {
    let val2 = +rate, val3 = BigInt.asIntN(64, seed), ptr0 = passArray8ToWasm0(metadata, wasm.$36), len0 = WASM_VECTOR_LEN, ret = wasm.$26(val2, val3, ptr0, len0);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _UrlBlocklistBuilder.__wrap(ret[0]);
  }
  endList() {
    let ret = wasm.$27(this.__wbg_ptr);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {Uint8Array}
   */
  endNamedList() {
    let ret = wasm.$28(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$29(this.__wbg_ptr);
  }
  /**
   * The key is a URL, a space and a pattern.
   * @param {number} len
   * @returns {boolean}
   */
  patternMatches(len) {
    let ret = wasm.$30(this.__wbg_ptr, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return ret[0] !== 0;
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
function parseAddress(len) {
  let ret = wasm.parseAddress(len);
  return ret[0] === 0 ? void 0 : BigInt.asUintN(64, ret[1]) | BigInt.asUintN(64, ret[2]) << BigInt(64);
}
function reserve_room(len) {
  let ret = wasm.$7(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$8(count);
}
function use_for_keys(address, len) {
  wasm.$31(address, len);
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
var __wbindgen_enum_EntryKind = ["plain", "rule", "importantRule", "exception", "prefixException", "prefixRule", "importantPrefixRule", "page", "exemption", "allow", "patternRule", "importantPatternRule", "patternException", "importantPatternException"], UrlBlocklistFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1)), UrlBlocklistBuilderFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$2(ptr, 1));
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
  return wasm.$35(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_length_f910e4387e9c59ad, _3: __wbg_prototypesetcall_bbd428f999d16198, _4: __wbg_new_from_slice_b5529499a248b8b0, _5: __wbg_of_e0d086c07fc4cb32, _6: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$38(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  UrlBlocklist,
  UrlBlocklistBuilder,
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
  parseAddress,
  reserve_room,
  spell_integers,
  use_for_keys
};
