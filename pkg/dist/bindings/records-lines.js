// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./records-lines.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var RecordSplitter = class _RecordSplitter {
  static __wrap(ptr) {
    let obj = Object.create(_RecordSplitter.prototype);
    return obj.__wbg_ptr = ptr, RecordSplitterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, RecordSplitterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @returns {Uint8Array}
   */
  hashes() {
    return wasm.$5(this.__wbg_ptr);
  }
  /**
   * @returns {Uint32Array}
   */
  keyEnds() {
    return wasm.$6(this.__wbg_ptr);
  }
  /**
   * @returns {Uint32Array}
   */
  keyless() {
    return wasm.$7(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array}
   */
  keys() {
    return wasm.$8(this.__wbg_ptr);
  }
  /**
   * @returns {Float64Array}
   */
  lines() {
    return wasm.$9(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$10(this.__wbg_ptr);
  }
  /**
   * @param {number | null} [limit]
   * @returns {RecordSplitter}
   */
  static ofLines(limit) {
    let ret = wasm.$11(isLikeNone(limit) ? Number.MAX_SAFE_INTEGER : limit >>> 0);
    return _RecordSplitter.__wrap(ret);
  }
  /**
   * @param {Uint8Array} chunk
   * @param {boolean} is_last
   */
  push(chunk, is_last) {
    let ret = wasm.$12(this.__wbg_ptr, chunk, is_last);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {Uint32Array}
   */
  spans() {
    return wasm.$13(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array}
   */
  text() {
    return wasm.$14(this.__wbg_ptr);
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
  let ret = wasm.$15(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$16(count);
}
function use_for_keys(address, len) {
  wasm.$17(address, len);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_length_f910e4387e9c59ad(arg0) {
  return arg0.length;
}
function __wbg_new_from_slice_49c14fa4138cb2dc(arg0, arg1) {
  return new Uint32Array(getArrayU32FromWasm0(arg0, arg1));
}
function __wbg_new_from_slice_4bd4024164ba6f8a(arg0, arg1) {
  return new Float64Array(getArrayF64FromWasm0(arg0, arg1));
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
function __wbg_prototypesetcall_bbd428f999d16198(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var RecordSplitterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1));
function getArrayF64FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
}
function getArrayU32FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  return (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) && (cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer)), cachedFloat64ArrayMemory0;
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
var cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
  return (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) && (cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer)), cachedUint32ArrayMemory0;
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
  return wasm.$21(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_new_from_slice_b5529499a248b8b0, _3: __wbg_new_from_slice_49c14fa4138cb2dc, _4: __wbg_new_from_slice_4bd4024164ba6f8a, _5: __wbg_length_f910e4387e9c59ad, _6: __wbg_prototypesetcall_bbd428f999d16198, _7: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$22(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  RecordSplitter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_length_f910e4387e9c59ad,
  __wbg_new_from_slice_49c14fa4138cb2dc,
  __wbg_new_from_slice_4bd4024164ba6f8a,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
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
