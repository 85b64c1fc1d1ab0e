// globals.js
import { TextDecoder, TextEncoder } from "../core/text.js";

// <stdin>
import { binary } from "./shards.binary.js";
import { instantiate } from "../core/inlined.js";
import { FastKeyBuffer } from "../core/fast-key-buffer.js";

// glue_bg.js
var Shard = class _Shard {
  static __wrap(ptr) {
    let obj = Object.create(_Shard.prototype);
    return obj.__wbg_ptr = ptr, ShardFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, ShardFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$1(ptr, 0);
  }
  /**
   * @param {Uint8Array} file
   * @returns {Shard}
   */
  static fromBytes(file) {
    let ret = wasm.$8(file);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _Shard.__wrap(ret[0]);
  }
  /**
   * @param {bigint} hash
   * @returns {boolean}
   */
  hasHash(hash) {
    return wasm.$9(this.__wbg_ptr, hash) !== 0;
  }
  /**
   * `hashes` has eight bytes for each answer.
   * @param {Uint8Array} hashes
   * @returns {Uint8Array}
   */
  hasHashes(hashes) {
    let ret = wasm.$10(this.__wbg_ptr, hashes);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$11(this.__wbg_ptr);
  }
}, ShardManifest = class _ShardManifest {
  static __wrap(ptr) {
    let obj = Object.create(_ShardManifest.prototype);
    return obj.__wbg_ptr = ptr, ShardManifestFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, ShardManifestFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$2(ptr, 0);
  }
  /**
   * @param {number} index
   * @returns {bigint}
   */
  checksum(index) {
    let ret = wasm.$12(this.__wbg_ptr, index);
    return BigInt.asUintN(64, ret);
  }
  /**
   * @param {number} shards
   * @param {bigint} seed
   * @param {string} metadata
   * @returns {ShardManifest}
   */
  static create(shards, seed, metadata) {
    let val2 = +shards, val3 = BigInt.asIntN(64, seed), ptr0 = passStringToWasm0(metadata, wasm.$38, wasm.$39), len0 = WASM_VECTOR_LEN, ret = wasm.$13(val2, val3, ptr0, len0);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _ShardManifest.__wrap(ret[0]);
  }
  /**
   * @param {number} address
   * @param {number} len
   * @returns {ShardManifest}
   */
  static fromFile(address, len) {
    let ret = wasm.$14(address, len);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _ShardManifest.__wrap(ret[0]);
  }
  /**
   * @returns {any}
   */
  info() {
    return wasm.$15(this.__wbg_ptr);
  }
  /**
   * @param {number} index
   * @param {Uint8Array} file
   * @returns {Shard}
   */
  loadShard(index, file) {
    let ret = wasm.$16(this.__wbg_ptr, index, file);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return Shard.__wrap(ret[0]);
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
   * @param {number} index
   * @param {Uint8Array} file
   */
  record(index, file) {
    let ret = wasm.$19(this.__wbg_ptr, index, file);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number}
   */
  shardBytes() {
    return wasm.$20(this.__wbg_ptr);
  }
  /**
   * @returns {number}
   */
  shards() {
    return wasm.$21(this.__wbg_ptr) >>> 0;
  }
  /**
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    let ret = wasm.$22(this.__wbg_ptr);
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
    let ret = wasm.$23(this.__wbg_ptr, address, len, start2, file_len);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
}, ShardSplitter = class _ShardSplitter {
  static __wrap(ptr) {
    let obj = Object.create(_ShardSplitter.prototype);
    return obj.__wbg_ptr = ptr, ShardSplitterFinalization.register(obj, obj.__wbg_ptr, obj), obj;
  }
  __destroy_into_raw() {
    let ptr = this.__wbg_ptr;
    return this.__wbg_ptr = 0, ShardSplitterFinalization.unregister(this), ptr;
  }
  free() {
    let ptr = this.__destroy_into_raw();
    wasm.$3(ptr, 0);
  }
  /**
   * @param {number} count
   */
  addBatch(count) {
    let ret = wasm.$24(this.__wbg_ptr, count);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * Each key has two hashes: with the filters' seed, and with the routing seed.
   * @param {Uint8Array} hashes
   */
  addHashes(hashes) {
    let ret = wasm.$25(this.__wbg_ptr, hashes);
    if (ret[1])
      throw takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {number} shards
   * @param {bigint} seed
   * @returns {ShardSplitter}
   */
  static create(shards, seed) {
    let ret = wasm.$26(shards, seed);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return _ShardSplitter.__wrap(ret[0]);
  }
  /**
   * @param {number} len
   * @returns {bigint}
   */
  hashOf(len) {
    let ret = wasm.$27(this.__wbg_ptr, len);
    return BigInt.asUintN(64, ret);
  }
  /**
   * @returns {number}
   */
  memoryBytes() {
    return wasm.$28(this.__wbg_ptr);
  }
  /**
   * @returns {bigint}
   */
  routingSeed() {
    let ret = wasm.$29(this.__wbg_ptr);
    return BigInt.asUintN(64, ret);
  }
  /**
   * @param {number} len
   * @returns {number}
   */
  shardOf(len) {
    return wasm.$30(this.__wbg_ptr, len) >>> 0;
  }
  /**
   * @returns {[Uint32Array, Uint8Array, Uint32Array]}
   */
  split() {
    let ret = wasm.$31(this.__wbg_ptr);
    if (ret[2])
      throw takeFromExternrefTable0(ret[1]);
    return takeFromExternrefTable0(ret[0]);
  }
};
function batch_address() {
  return wasm.$4() >>> 0;
}
function find_ends(count) {
  return wasm.$5(count) !== 0;
}
function free_room(address, len) {
  wasm.$6(address, len);
}
function reserve_room(len) {
  let ret = wasm.$7(len);
  if (ret[2])
    throw takeFromExternrefTable0(ret[1]);
  return ret[0] >>> 0;
}
function spell_integers(count) {
  wasm.$32(count);
}
function use_for_keys(address, len) {
  wasm.$33(address, len);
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
function __wbg_of_fbf908ea380b0309(arg0, arg1, arg2) {
  return Array.of(arg0, arg1, arg2);
}
function __wbg_prototypesetcall_bbd428f999d16198(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
}
function __wbindgen_init_externref_table() {
  let table = wasm.__wbindgen_externrefs;
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, !0), table.set(1027, !1);
}
var ShardFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1)), ShardManifestFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$2(ptr, 1)), ShardSplitterFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$3(ptr, 1));
function getArrayU32FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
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
var cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
  return (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) && (cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer)), cachedUint32ArrayMemory0;
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  return (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) && (cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer)), cachedUint8ArrayMemory0;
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
  return wasm.$37(idx), value;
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
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_length_f910e4387e9c59ad, _3: __wbg_new_from_slice_b5529499a248b8b0, _4: __wbg_of_e0d086c07fc4cb32, _5: __wbg_new_from_slice_49c14fa4138cb2dc, _6: __wbg_of_fbf908ea380b0309, _7: __wbg_prototypesetcall_bbd428f999d16198, _8: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$41(), new FastKeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys, spell_integers, find_ends);
}
export {
  Shard,
  ShardManifest,
  ShardSplitter,
  __wbg___wbindgen_throw_a69a1cfc42edeaa0,
  __wbg_length_f910e4387e9c59ad,
  __wbg_new_from_slice_49c14fa4138cb2dc,
  __wbg_new_from_slice_b5529499a248b8b0,
  __wbg_of_457cad115ef6e30d,
  __wbg_of_9f07c0dd6ebdec16,
  __wbg_of_e0d086c07fc4cb32,
  __wbg_of_fbf908ea380b0309,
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
