// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./plan.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var Checksum = class _Checksum {
  static __wrap(ptr) {
    let obj = Object.create(_Checksum.prototype);
    return obj.__wbg_ptr = ptr, ChecksumFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, ChecksumFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @returns {Checksum}
   */
  static create() {
    let ret = wasm.$3();
    return _Checksum.__wrap(ret);
  }
  /**
   * The last bytes of the file.
   * @returns {Uint8Array}
   */
  finish() {
    let ret = wasm.$4(this.__wbg_ptr);
    var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    return wasm.$16(ret[0], ret[1] * 1, 1), v1;
  }
  /**
   * @param {Uint8Array | number[]} piece
   */
  update(piece) {
    let ptr0 = passArray8ToWasm0(piece, wasm.$17), len0 = WASM_VECTOR_LEN;
    wasm.$5(this.__wbg_ptr, ptr0, len0);
  }
};
function batch_address() {
  return wasm.$2() >>> 0;
}
function find_ends(count) {
  return wasm.$6(count) !== 0;
}
function free_room(address, len) {
  wasm.$7(address, len);
}
function kindOf(file_start) {
  let ptr0 = passArray8ToWasm0(file_start, wasm.$17), len0 = WASM_VECTOR_LEN, ret = wasm.kindOf(ptr0, len0), v2;
  return ret[0] !== 0 && (v2 = getStringFromWasm0(ret[0], ret[1]), wasm.$16(ret[0], ret[1] * 1, 1)), v2;
}
function plan(capacity, rate) {
  let ret = wasm.plan(capacity, rate);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return takeFromExternrefTable0(ret[0]);
}
function reserve_room(len) {
  let ret = wasm.$10(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$11(count);
}
function use_for_keys(address, len) {
  wasm.$12(address, len);
}
function __wbg_Error_562e9416b3d784fb(arg0, arg1) {
  return Error(getStringFromWasm0(arg0, arg1));
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_new_6c8302ee24a11b7b() {
  return new Object();
}
function __wbg_new_faf1c9a2329cf89c() {
  return new Array();
}
function __wbg_of_457cad115ef6e30d(arg0, arg1, arg2, arg3, arg4) {
  return Array.of(BigInt.asUintN(64, arg0), arg1, arg2 !== 0, getArrayU8FromWasm0(arg3, arg4));
}
function __wbg_of_9f07c0dd6ebdec16(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
  return Array.of(getArrayU8FromWasm0(arg0, arg1), getArrayU8FromWasm0(arg2, arg3), getArrayU8FromWasm0(arg4, arg5), getArrayU8FromWasm0(arg6, arg7), arg8, arg9);
}
function __wbg_set_7bc5962bc5c5e39a(arg0, arg1, arg2) {
  arg0[arg1 >>> 0] = arg2;
}
function __wbg_set_e4b9a833d288759a(arg0, arg1, arg2) {
  arg0[arg1] = arg2;
}
function __wbindgen_generic_0000000000000001(arg0) {
  return arg0;
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  return getStringFromWasm0(arg0, arg1);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var ChecksumFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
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
function passArray8ToWasm0(arg, malloc) {
  let ptr = malloc(arg.length * 1, 1) >>> 0;
  return getUint8ArrayMemory0().set(arg, ptr / 1), WASM_VECTOR_LEN = arg.length, ptr;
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
var WASM_VECTOR_LEN = 0, wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}

// <stdin>
var keys, engine = () => keys ??= start();
function start() {
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_new_faf1c9a2329cf89c, _3: __wbg_new_6c8302ee24a11b7b, _4: __wbg_set_e4b9a833d288759a, _5: __wbg_Error_562e9416b3d784fb, _6: __wbg_set_7bc5962bc5c5e39a, _7: __wbindgen_init_externref_table, _8: __wbindgen_generic_0000000000000001, _9: __wbindgen_generic_0000000000000002 } });
  return __wbg_set_wasm(exports), exports.$19(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  Checksum,
  __wbg_Error_562e9416b3d784fb,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_new_6c8302ee24a11b7b,
  __wbg_new_faf1c9a2329cf89c,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_set_7bc5962bc5c5e39a,
  __wbg_set_e4b9a833d288759a,
  __wbg_set_wasm,
  __wbindgen_generic_0000000000000001,
  __wbindgen_generic_0000000000000002,
  __wbindgen_init_externref_table,
  batch_address,
  engine,
  find_ends,
  free_room,
  kindOf,
  plan,
  reserve_room,
  spell_integers,
  use_for_keys
};
