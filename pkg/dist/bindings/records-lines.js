// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./records-lines.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var RecordSplitter = class _RecordSplitter {
  static b(ptr) {
    const obj = Object.create(_RecordSplitter.prototype);
    obj.a = ptr;
    RecordSplitterFinalization.register(obj, obj.a, obj);
    return obj;
  }
  c() {
    const ptr = this.a;
    this.a = 0;
    RecordSplitterFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.c();
    wasm.$0(ptr, 0);
  }
  /**
   * @returns {Uint32Array}
   */
  keyEnds() {
    const ret = wasm.$1(this.a);
    return ret;
  }
  /**
   * @returns {Uint8Array}
   */
  keys() {
    const ret = wasm.$2(this.a);
    return ret;
  }
  /**
   * @returns {Float64Array}
   */
  lines() {
    const ret = wasm.$3(this.a);
    return ret;
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    const ret = wasm.$4(this.a);
    return ret;
  }
  /**
   * @param {number | null} [limit]
   * @returns {RecordSplitter}
   */
  static ofLines(limit) {
    const ret = wasm.$5(isLikeNone(limit) ? Number.MAX_SAFE_INTEGER : limit >>> 0);
    return _RecordSplitter.b(ret);
  }
  /**
   * Takes the `len` bytes in the key buffer.
   * @param {number} len
   * @param {boolean} is_last
   */
  push(len, is_last) {
    const ret = wasm.$6(this.a, len, is_last);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  /**
   * @returns {Uint32Array}
   */
  spans() {
    const ret = wasm.$7(this.a);
    return ret;
  }
  /**
   * @returns {Uint8Array}
   */
  text() {
    const ret = wasm.$8(this.a);
    return ret;
  }
};
if (Symbol.dispose) RecordSplitter.prototype[Symbol.dispose] = RecordSplitter.prototype.free;
function batchAddress() {
  const ret = wasm.batchAddress();
  return ret >>> 0;
}
function reserveKeyBytes(len) {
  const ret = wasm.reserveKeyBytes(len);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return ret[0] >>> 0;
}
function spellIntegers(count) {
  wasm.spellIntegers(count);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_new_from_slice_49c14fa4138cb2dc(arg0, arg1) {
  const ret = new Uint32Array(getArrayU32FromWasm0(arg0, arg1));
  return ret;
}
function __wbg_new_from_slice_4bd4024164ba6f8a(arg0, arg1) {
  const ret = new Float64Array(getArrayF64FromWasm0(arg0, arg1));
  return ret;
}
function __wbg_new_from_slice_b5529499a248b8b0(arg0, arg1) {
  const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
  return ret;
}
function __wbg_of_a98d02e9945872d5(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
  const ret = Array.of(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3), getArrayU8FromWasm0(arg4, arg5), arg6, arg7);
  return ret;
}
function __wbg_of_bca67e7e0b69d246(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
  const ret = Array.of(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3), getArrayU8FromWasm0(arg4, arg5), BigInt.asUintN(64, arg6), BigInt.asUintN(64, arg7));
  return ret;
}
function __wbindgen_init_externref_table() {
  const table = wasm.__wbindgen_externrefs;
  table.set(0, void 0);
  table.set(1024, void 0);
  table.set(1025, null);
  table.set(1026, true);
  table.set(1027, false);
}
var RecordSplitterFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$0(ptr, 1));
function getArrayF64FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
}
function getArrayU32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
    cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
  }
  return cachedFloat64ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  if (len <= 12) {
    const mem = getUint8ArrayMemory0();
    const end = ptr + len;
    let str = "";
    let i = ptr;
    for (; i + 4 <= end; i += 4) {
      const a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
      if ((a | b | c | d) > 127) break;
      str += String.fromCharCode(a, b, c, d);
    }
    for (; i < end; i++) {
      if (mem[i] > 127) break;
      str += String.fromCharCode(mem[i]);
    }
    if (i === end) return str;
  }
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
  if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
    cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
  }
  return cachedUint32ArrayMemory0;
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.$9(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}

// <stdin>
var keys;
var engine = () => keys ??= start();
function start() {
  const { exports } = instantiate(binary, { glue: [__wbg_of_bca67e7e0b69d246, __wbg_of_a98d02e9945872d5, __wbg_new_from_slice_49c14fa4138cb2dc, __wbg_new_from_slice_b5529499a248b8b0, __wbg_new_from_slice_4bd4024164ba6f8a, __wbindgen_init_externref_table] });
  __wbg_set_wasm(exports);
  exports.$10();
  return new FastKeyBuffer(exports.memory, batchAddress(), reserveKeyBytes, spellIntegers);
}
export {
  RecordSplitter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_new_from_slice_49c14fa4138cb2dc,
  __wbg_new_from_slice_4bd4024164ba6f8a,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_a98d02e9945872d5,
  __wbg_of_bca67e7e0b69d246,
  __wbg_set_wasm,
  __wbindgen_init_externref_table,
  batchAddress,
  engine,
  reserveKeyBytes,
  spellIntegers
};
