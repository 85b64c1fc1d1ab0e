// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./records.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var KeySet = class _KeySet {
  static __wrap(ptr) {
    let obj = Object.create(_KeySet.prototype);
    return obj.__wbg_ptr = ptr, KeySetFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, KeySetFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$9(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {KeySet}
   */
  static create() {
    let ret = wasm.$10();
    return _KeySet.__wrap(ret);
  }
  /**
   * @param {number} count
   */
  hasBatch(count) {
    wasm.$11(this.__wbg_ptr, count);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$12(this.__wbg_ptr);
  }
}, RecordSplitter = class _RecordSplitter {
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
    wasm.$2(ptr, 0);
  }
  /**
   * @param {BigUint64Array | bigint[]} seeds
   */
  hashWith(seeds) {
    let ptr0 = passArray64ToWasm0(seeds, wasm.$38), len0 = WASM_VECTOR_LEN;
    wasm.$14(this.__wbg_ptr, ptr0, len0);
  }
  /**
   * @returns {Uint8Array}
   */
  hashes() {
    return wasm.$15(this.__wbg_ptr);
  }
  /**
   * @returns {Uint32Array}
   */
  keyEnds() {
    return wasm.$16(this.__wbg_ptr);
  }
  /**
   * @returns {Uint32Array}
   */
  keyless() {
    return wasm.$17(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array}
   */
  keys() {
    return wasm.$18(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  line() {
    return wasm.$19(this.__wbg_ptr);
  }
  /**
   * @returns {Float64Array}
   */
  lines() {
    return wasm.$20(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$21(this.__wbg_ptr);
  }
  /**
   * @param {{ delimiter: string, index: number, width: number, line: number, names: string[], isSole: boolean, hasQuotes: boolean, doubtsQuotes: boolean, isFeed: boolean }} table
   * @returns {RecordSplitter}
   */
  static ofColumn(table) {
    let ret = wasm.$22(table);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _RecordSplitter.__wrap(ret[0]);
  }
  /**
   * @param {string} path
   * @returns {RecordSplitter}
   */
  static ofField(path) {
    let ptr0 = passStringToWasm0(path, wasm.$38, wasm.$39), len0 = WASM_VECTOR_LEN, ret = wasm.$23(ptr0, len0);
    return _RecordSplitter.__wrap(ret);
  }
  /**
   * @param {number | null} [limit]
   * @returns {RecordSplitter}
   */
  static ofLines(limit) {
    let ret = wasm.$24(isLikeNone(limit) ? Number.MAX_SAFE_INTEGER : limit >>> 0);
    return _RecordSplitter.__wrap(ret);
  }
  /**
   * @param {Uint8Array} chunk
   * @param {boolean} is_last
   */
  push(chunk, is_last) {
    let ret = wasm.$25(this.__wbg_ptr, chunk, is_last);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  readNumbers() {
    wasm.$26(this.__wbg_ptr);
  }
  /**
   * @param {number} line
   * @param {number} state
   */
  resume(line, state) {
    wasm.$27(this.__wbg_ptr, line, state);
  }
  /**
   * @returns {Uint32Array}
   */
  spans() {
    return wasm.$28(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  state() {
    return wasm.$29(this.__wbg_ptr);
  }
  /**
   * @returns {Uint8Array}
   */
  text() {
    return wasm.$30(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  unfinishedBytes() {
    return wasm.$31(this.__wbg_ptr) >>> 0;
  }
};
function batch_address() {
  return wasm.$3() >>> 0;
}
function delimiters() {
  let deferred1_0, deferred1_1;
  try {
    let ret = wasm.delimiters();
    return deferred1_0 = ret[0], deferred1_1 = ret[1], getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.$40(deferred1_0, deferred1_1, 1);
  }
}
function find_ends(count) {
  return wasm.$5(count) !== 0;
}
function foldedName(name) {
  let deferred2_0, deferred2_1;
  try {
    let ptr0 = passStringToWasm0(name, wasm.$38, wasm.$39), len0 = WASM_VECTOR_LEN, ret = wasm.foldedName(ptr0, len0);
    return deferred2_0 = ret[0], deferred2_1 = ret[1], getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.$40(deferred2_0, deferred2_1, 1);
  }
}
function free_room(address, len) {
  wasm.$7(address, len);
}
function jsonShape(start2, is_all, path) {
  let val2 = +is_all, ptr0 = passStringToWasm0(path, wasm.$38, wasm.$39), len0 = WASM_VECTOR_LEN, ret = wasm.jsonShape(start2, val2, ptr0, len0);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return takeFromExternrefTable0(ret[0]);
}
function numberKey(key, line) {
  let deferred4_0, deferred4_1;
  try {
    let val2 = +line, ptr0 = passStringToWasm0(key, wasm.$38, wasm.$39), len0 = WASM_VECTOR_LEN, ret = wasm.numberKey(ptr0, len0, val2);
    var ptr3 = ret[0], len3 = ret[1];
    if (ret[3])
      throw ptr3 = 0, len3 = 0, takeFromExternrefTable0(ret[2]);
    return deferred4_0 = ptr3, deferred4_1 = len3, getStringFromWasm0(ptr3, len3);
  } finally {
    wasm.$40(deferred4_0, deferred4_1, 1);
  }
}
function reserve_room(len) {
  let ret = wasm.$32(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function sampleRows(text, delimiter, has_quotes, limit) {
  let val2 = +delimiter, val3 = +has_quotes, val4 = +limit, ptr0 = passStringToWasm0(text, wasm.$38, wasm.$39), len0 = WASM_VECTOR_LEN;
  return wasm.sampleRows(ptr0, len0, val2, val3, val4);
}
function spell_integers(count) {
  wasm.$34(count);
}
function use_for_keys(address, len) {
  wasm.$35(address, len);
}
function __wbg_Error_562e9416b3d784fb(arg0, arg1) {
  return Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_Number_de2ab425d9b8b3e8(arg0) {
  return Number(arg0);
}
function __wbg___wbindgen_bigint_get_as_i64_72b11ef758a09f43(arg0, arg1) {
  let v = arg1, ret = typeof v == "bigint" ? v : void 0;
  getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8, isLikeNone(ret) ? BigInt(0) : ret, !0), getDataViewMemory0().setInt32((arg0 >>> 0) + 0, !isLikeNone(ret), !0);
}
function __wbg___wbindgen_boolean_get_7ad5fa40acd34b97(arg0) {
  let v = arg0, ret = typeof v == "boolean" ? v : void 0;
  return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
}
function __wbg___wbindgen_debug_string_dc1dadd35b3e7e2d(arg0, arg1) {
  let ret = debugString(arg1), ptr1 = passStringToWasm0(ret, wasm.$38, wasm.$39), len1 = WASM_VECTOR_LEN;
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4, len1, !0), getDataViewMemory0().setInt32((arg0 >>> 0) + 0, ptr1, !0);
}
function __wbg___wbindgen_in_7762ce0ce674c936(arg0, arg1) {
  return arg0 in arg1;
}
function __wbg___wbindgen_is_bigint_aa73974e4ecf1816(arg0) {
  return typeof arg0 == "bigint";
}
function __wbg___wbindgen_is_function_4c000aa02c8b9599(arg0) {
  return typeof arg0 == "function";
}
function __wbg___wbindgen_is_object_4d0b3e7add4a4675(arg0) {
  let val = arg0;
  return typeof val == "object" && val !== null;
}
function __wbg___wbindgen_is_string_025f5a7e962c86ed(arg0) {
  return typeof arg0 == "string";
}
function __wbg___wbindgen_is_undefined_d7900680c4b516fa(arg0) {
  return arg0 === void 0;
}
function __wbg___wbindgen_jsval_eq_a6eb8430514a3851(arg0, arg1) {
  return arg0 === arg1;
}
function __wbg___wbindgen_jsval_loose_eq_922a1281bffd8150(arg0, arg1) {
  return arg0 == arg1;
}
function __wbg___wbindgen_number_get_b43464d9a51bf96f(arg0, arg1) {
  let obj = arg1, ret = typeof obj == "number" ? obj : void 0;
  getDataViewMemory0().setFloat64((arg0 >>> 0) + 8, isLikeNone(ret) ? 0 : ret, !0), getDataViewMemory0().setInt32((arg0 >>> 0) + 0, !isLikeNone(ret), !0);
}
function __wbg___wbindgen_string_get_79aced79d7fa0b56(arg0, arg1) {
  let obj = arg1, ret = typeof obj == "string" ? obj : void 0;
  var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.$38, wasm.$39), len1 = WASM_VECTOR_LEN;
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4, len1, !0), getDataViewMemory0().setInt32((arg0 >>> 0) + 0, ptr1, !0);
}
function __wbg___wbindgen_throw_a69a1cfc42edeaa0(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_call_b2e2ed489b729391() {
  return handleError(function(arg0, arg1) {
    return arg0.call(arg1);
  }, arguments);
}
function __wbg_codePointAt_8ee440257f1321f6(arg0, arg1) {
  return arg0.codePointAt(arg1 >>> 0);
}
function __wbg_done_41e55af55bb94b06(arg0) {
  return arg0.done;
}
function __wbg_get_36ef201c5738bd16() {
  return handleError(function(arg0, arg1) {
    return Reflect.get(arg0, arg1);
  }, arguments);
}
function __wbg_get_unchecked_d336d9096ad9175f(arg0, arg1) {
  return arg0[arg1 >>> 0];
}
function __wbg_get_with_ref_key_fc601247060b7204(arg0, arg1) {
  return arg0[arg1];
}
function __wbg_instanceof_ArrayBuffer_b34c238bb3272da7(arg0) {
  let result;
  try {
    result = arg0 instanceof ArrayBuffer;
  } catch {
    result = !1;
  }
  return result;
}
function __wbg_instanceof_Uint8Array_0ac50cdf1cf32205(arg0) {
  let result;
  try {
    result = arg0 instanceof Uint8Array;
  } catch {
    result = !1;
  }
  return result;
}
function __wbg_isArray_8492a18557f65e14(arg0) {
  return Array.isArray(arg0);
}
function __wbg_isSafeInteger_0c415db762494101(arg0) {
  return Number.isSafeInteger(arg0);
}
function __wbg_iterator_6affe24e895f4d1e() {
  return Symbol.iterator;
}
function __wbg_length_4bae023a3047fb60(arg0) {
  return arg0.length;
}
function __wbg_length_b759258cbcb7eee4(arg0) {
  return arg0.length;
}
function __wbg_length_f910e4387e9c59ad(arg0) {
  return arg0.length;
}
function __wbg_new_47440762304a86e7(arg0) {
  return new Uint8Array(arg0);
}
function __wbg_new_faf1c9a2329cf89c() {
  return new Array();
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
function __wbg_next_1cc2e4027cf9472d() {
  return handleError(function(arg0) {
    return arg0.next();
  }, arguments);
}
function __wbg_next_a8b66715790d7b74(arg0) {
  return arg0.next;
}
function __wbg_of_41ee8331c9d96c81(arg0, arg1) {
  return Array.of(arg0, arg1);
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
function __wbg_set_7bc5962bc5c5e39a(arg0, arg1, arg2) {
  arg0[arg1 >>> 0] = arg2;
}
function __wbg_value_0cfd08ada53ba480(arg0) {
  return arg0.value;
}
function __wbindgen_generic_0000000000000001(arg0) {
  return arg0;
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  return getStringFromWasm0(arg0, arg1);
}
function __wbindgen_generic_0000000000000003(arg0) {
  return BigInt.asUintN(64, arg0);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var KeySetFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1)), RecordSplitterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$2(ptr, 1));
function addToExternrefTable0(obj) {
  let idx = wasm.$42();
  return wasm.__wbindgen_externrefs.set(idx, obj), idx;
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name == "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null)
        return "null";
      if (Array.isArray(val))
        return "[" + Array.from(val, debugString).join(", ") + "]";
      if (val instanceof Error)
        return `${val.name}: ${val.message}
${val.stack}`;
      let toStringOutput = toString.call(val), className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0)
        return toStringOutput;
      if (className === "Object")
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch {
          return "Object";
        }
      return className;
    }
  }
}
function getArrayF64FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
}
function getArrayU32FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedBigUint64ArrayMemory0 = null;
function getBigUint64ArrayMemory0() {
  return (cachedBigUint64ArrayMemory0 === null || cachedBigUint64ArrayMemory0.byteLength === 0) && (cachedBigUint64ArrayMemory0 = new BigUint64Array(wasm.memory.buffer)), cachedBigUint64ArrayMemory0;
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  return (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === !0 || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) && (cachedDataViewMemory0 = new DataView(wasm.memory.buffer)), cachedDataViewMemory0;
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
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    let idx = addToExternrefTable0(e);
    return wasm.$41(idx), null;
  }
}
function isLikeNone(x) {
  return x == null;
}
function passArray64ToWasm0(arg, malloc) {
  let ptr = malloc(arg.length * 8, 8) >>> 0;
  return getBigUint64ArrayMemory0().set(arg, ptr / 8), WASM_VECTOR_LEN = arg.length, ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    let buf = cachedTextEncoder.encode(arg), ptr2 = malloc(buf.length, 1) >>> 0;
    return getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf), WASM_VECTOR_LEN = buf.length, ptr2;
  }
  let len = arg.length, ptr = malloc(len, 1) >>> 0, mem = getUint8ArrayMemory0(), offset = 0;
  for (; offset < len; offset++) {
    let code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    offset !== 0 && (arg = arg.slice(offset)), ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    let view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len), ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written, ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  return WASM_VECTOR_LEN = offset, ptr;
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
var cachedTextEncoder = new TextEncoder();
"encodeInto" in cachedTextEncoder || (cachedTextEncoder.encodeInto = function(arg, view) {
  let buf = cachedTextEncoder.encode(arg);
  return view.set(buf), {
    read: arg.length,
    written: buf.length
  };
});
var WASM_VECTOR_LEN = 0, wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}

// <stdin>
var keys, engine = () => keys ??= start();
function start() {
  let { exports } = instantiate(binary, { glue: { _0: __wbg___wbindgen_is_bigint_aa73974e4ecf1816, _1: __wbg_isSafeInteger_0c415db762494101, _2: __wbg_Number_de2ab425d9b8b3e8, _3: __wbg___wbindgen_bigint_get_as_i64_72b11ef758a09f43, _4: __wbg___wbindgen_jsval_eq_a6eb8430514a3851, _5: __wbg_Error_562e9416b3d784fb, _6: __wbg_of_9f07c0dd6ebdec16, _7: __wbg_of_457cad115ef6e30d, _8: __wbg_length_f910e4387e9c59ad, _9: __wbg_prototypesetcall_bbd428f999d16198, _10: __wbg_new_from_slice_b5529499a248b8b0, _11: __wbg_of_41ee8331c9d96c81, _12: __wbg_new_from_slice_49c14fa4138cb2dc, _13: __wbg_new_from_slice_4bd4024164ba6f8a, _14: __wbg___wbindgen_is_object_4d0b3e7add4a4675, _15: __wbg_get_with_ref_key_fc601247060b7204, _16: __wbg___wbindgen_is_undefined_d7900680c4b516fa, _17: __wbg___wbindgen_in_7762ce0ce674c936, _18: __wbg___wbindgen_is_string_025f5a7e962c86ed, _19: __wbg_length_4bae023a3047fb60, _20: __wbg_codePointAt_8ee440257f1321f6, _21: __wbg___wbindgen_number_get_b43464d9a51bf96f, _22: __wbg_isArray_8492a18557f65e14, _23: __wbg_length_b759258cbcb7eee4, _24: __wbg_get_unchecked_d336d9096ad9175f, _25: __wbg___wbindgen_string_get_79aced79d7fa0b56, _26: __wbg_iterator_6affe24e895f4d1e, _27: __wbg_get_36ef201c5738bd16, _28: __wbg___wbindgen_is_function_4c000aa02c8b9599, _29: __wbg_call_b2e2ed489b729391, _30: __wbg_next_a8b66715790d7b74, _31: __wbg___wbindgen_boolean_get_7ad5fa40acd34b97, _32: __wbg_next_1cc2e4027cf9472d, _33: __wbg_done_41e55af55bb94b06, _34: __wbg_value_0cfd08ada53ba480, _35: __wbg_new_faf1c9a2329cf89c, _36: __wbg_set_7bc5962bc5c5e39a, _37: __wbg___wbindgen_jsval_loose_eq_922a1281bffd8150, _38: __wbg_instanceof_Uint8Array_0ac50cdf1cf32205, _39: __wbg_instanceof_ArrayBuffer_b34c238bb3272da7, _40: __wbg_new_47440762304a86e7, _41: __wbg___wbindgen_debug_string_dc1dadd35b3e7e2d, _42: __wbindgen_init_externref_table, _43: __wbindgen_generic_0000000000000001, _44: __wbindgen_generic_0000000000000002, _45: __wbindgen_generic_0000000000000003 } });
  return __wbg_set_wasm(exports), exports.$45(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  KeySet,
  RecordSplitter,
  __wbg_Error_562e9416b3d784fb,
  __wbg_Number_de2ab425d9b8b3e8,
  __wbg___wbindgen_bigint_get_as_i64_72b11ef758a09f43,
  __wbg___wbindgen_boolean_get_7ad5fa40acd34b97,
  __wbg___wbindgen_debug_string_dc1dadd35b3e7e2d,
  __wbg___wbindgen_in_7762ce0ce674c936,
  __wbg___wbindgen_is_bigint_aa73974e4ecf1816,
  __wbg___wbindgen_is_function_4c000aa02c8b9599,
  __wbg___wbindgen_is_object_4d0b3e7add4a4675,
  __wbg___wbindgen_is_string_025f5a7e962c86ed,
  __wbg___wbindgen_is_undefined_d7900680c4b516fa,
  __wbg___wbindgen_jsval_eq_a6eb8430514a3851,
  __wbg___wbindgen_jsval_loose_eq_922a1281bffd8150,
  __wbg___wbindgen_number_get_b43464d9a51bf96f,
  __wbg___wbindgen_string_get_79aced79d7fa0b56,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_call_b2e2ed489b729391,
  __wbg_codePointAt_8ee440257f1321f6,
  __wbg_done_41e55af55bb94b06,
  __wbg_get_36ef201c5738bd16,
  __wbg_get_unchecked_d336d9096ad9175f,
  __wbg_get_with_ref_key_fc601247060b7204,
  __wbg_instanceof_ArrayBuffer_b34c238bb3272da7,
  __wbg_instanceof_Uint8Array_0ac50cdf1cf32205,
  __wbg_isArray_8492a18557f65e14,
  __wbg_isSafeInteger_0c415db762494101,
  __wbg_iterator_6affe24e895f4d1e,
  __wbg_length_4bae023a3047fb60,
  __wbg_length_b759258cbcb7eee4,
  __wbg_length_f910e4387e9c59ad,
  __wbg_new_47440762304a86e7,
  __wbg_new_faf1c9a2329cf89c,
  __wbg_new_from_slice_49c14fa4138cb2dc,
  __wbg_new_from_slice_4bd4024164ba6f8a,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_next_1cc2e4027cf9472d,
  __wbg_next_a8b66715790d7b74,
  __wbg_of_41ee8331c9d96c81,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_prototypesetcall_bbd428f999d16198,
  __wbg_set_7bc5962bc5c5e39a,
  __wbg_set_wasm,
  __wbg_value_0cfd08ada53ba480,
  __wbindgen_generic_0000000000000001,
  __wbindgen_generic_0000000000000002,
  __wbindgen_generic_0000000000000003,
  __wbindgen_init_externref_table,
  batch_address,
  delimiters,
  engine,
  find_ends,
  foldedName,
  free_room,
  jsonShape,
  numberKey,
  reserve_room,
  sampleRows,
  spell_integers,
  use_for_keys
};
