// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./plan.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
function batchAddress() {
  const ret = wasm.batchAddress();
  return ret >>> 0;
}
function kindOf(file_start) {
  const ptr0 = passArray8ToWasm0(file_start, wasm.$0);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.kindOf(ptr0, len0);
  let v2;
  if (ret[0] !== 0) {
    v2 = getStringFromWasm0(ret[0], ret[1]);
    wasm.$1(ret[0], ret[1] * 1, 1);
  }
  return v2;
}
function plan(capacity, rate) {
  const ret = wasm.plan(capacity, rate);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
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
function __wbg_Error_562e9416b3d784fb(arg0, arg1) {
  const ret = Error(getStringFromWasm0(arg0, arg1));
  return ret;
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_new_6c8302ee24a11b7b() {
  const ret = new Object();
  return ret;
}
function __wbg_new_faf1c9a2329cf89c() {
  const ret = new Array();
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
function __wbg_set_7bc5962bc5c5e39a(arg0, arg1, arg2) {
  arg0[arg1 >>> 0] = arg2;
}
function __wbg_set_e4b9a833d288759a(arg0, arg1, arg2) {
  arg0[arg1] = arg2;
}
function __wbindgen_generic_0000000000000001(arg0) {
  const ret = arg0;
  return ret;
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  const ret = getStringFromWasm0(arg0, arg1);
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
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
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
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.$2(idx);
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
var WASM_VECTOR_LEN = 0;
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}

// <stdin>
var keys;
var engine = () => keys ??= start();
function start() {
  const { exports } = instantiate(binary, { glue: [__wbg_of_bca67e7e0b69d246, __wbg_of_a98d02e9945872d5, __wbg_new_faf1c9a2329cf89c, __wbg_new_6c8302ee24a11b7b, __wbg_set_e4b9a833d288759a, __wbg_Error_562e9416b3d784fb, __wbg_set_7bc5962bc5c5e39a, __wbindgen_init_externref_table, __wbindgen_generic_0000000000000001, __wbindgen_generic_0000000000000002] });
  __wbg_set_wasm(exports);
  exports.$3();
  return new FastKeyBuffer(exports.memory, batchAddress(), reserveKeyBytes, spellIntegers);
}
export {
  __wbg_Error_562e9416b3d784fb,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_new_6c8302ee24a11b7b,
  __wbg_new_faf1c9a2329cf89c,
  __wbg_of_a98d02e9945872d5,
  __wbg_of_bca67e7e0b69d246,
  __wbg_set_7bc5962bc5c5e39a,
  __wbg_set_e4b9a833d288759a,
  __wbg_set_wasm,
  __wbindgen_generic_0000000000000001,
  __wbindgen_generic_0000000000000002,
  __wbindgen_init_externref_table,
  batchAddress,
  engine,
  kindOf,
  plan,
  reserveKeyBytes,
  spellIntegers
};
