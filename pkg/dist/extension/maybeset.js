// maybeset/extension, under the MIT or the Apache-2.0 licence.

// pkg/src/extension/browser.ts
var ORIGINS = ["http://*/*", "https://*/*", "ws://*/*", "wss://*/*"];
var SHARED_PERMISSIONS = ["alarms", "scripting", "storage", "webNavigation", "webRequest"];
var PERMISSIONS = {
  chrome: [...SHARED_PERMISSIONS, "declarativeNetRequestWithHostAccess", "downloads"],
  firefox: [...SHARED_PERMISSIONS, "webRequestBlocking"]
};
var HEARTBEAT_MILLISECONDS = 1e4;
function currentBrowser() {
  return location.protocol === "moz-extension:" ? "firefox" : "chrome";
}
function isOwn(url) {
  return `${url}/`.startsWith(chrome.runtime.getURL(""));
}
function keepAwake(work) {
  const heartbeat = setInterval(() => chrome.runtime.getPlatformInfo(), HEARTBEAT_MILLISECONDS);
  return work.finally(() => clearInterval(heartbeat));
}
function delay(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
function ifStillOpen(call) {
  return call.catch(() => void 0);
}

// pkg/src/extension/rules.ts
var FIRST_ID = 2e9;
var SCHEMES = ["http", "https", "ws", "wss"];
var MAX_RULES = 1e3 * SCHEMES.length;
var PRIVATE_PRIORITY = 2;
async function edit(store, decide) {
  await navigator.locks.request("maybeset.rules", async () => {
    const all = await chrome.declarativeNetRequest[`get${store}Rules`]();
    const rules = all.filter(({ id }) => id >= FIRST_ID).sort((a, b) => a.id - b.id);
    const { add = [], remove = [] } = decide(rules);
    if (add.length + remove.length === 0) return;
    const nextId = (rules.at(-1)?.id ?? FIRST_ID) + 1;
    await chrome.declarativeNetRequest[`update${store}Rules`]({
      addRules: add.map((rule, index) => ({ ...rule, id: nextId + index })),
      removeRuleIds: remove.map(({ id }) => id)
    });
  });
}
var Rules = class {
  /** Where blocking rules go. A private window must leave no trace on disk, so it uses memory. */
  store = chrome.extension.inIncognitoContext ? "Session" : "Dynamic";
  /** Hosts whose rules exist or are being written. This saves reading the store for each request. */
  blocked = /* @__PURE__ */ new Set();
  async block(host) {
    if (this.blocked.has(host)) return;
    this.blocked.add(host);
    const add = SCHEMES.map(
      (scheme) => ruleFor("block", [host], { urlFilter: `|${scheme}://${host}^` })
    );
    try {
      await edit(this.store, (rules) => {
        if (rules.some((rule) => blockedBy(rule) === host)) return {};
        const remove = rules.filter(blockedBy).slice(0, add.length - MAX_RULES);
        for (const rule of remove) this.blocked.delete(blockedBy(rule) ?? "");
        return { add, remove };
      });
    } catch (error) {
      this.blocked.delete(host);
      throw error;
    }
  }
  async unblock(shouldUnblock) {
    for (const store of /* @__PURE__ */ new Set([this.store, "Session"])) {
      await edit(store, (rules) => {
        this.blocked.clear();
        const hosts = new Set(rules.flatMap((rule) => blockedBy(rule) ?? []).filter(shouldUnblock));
        return { remove: rules.filter((rule) => hosts.has(blockedBy(rule) ?? "")) };
      });
    }
  }
  /** Overrides the blocking rules in one tab: at equal priority, Chrome prefers an `allow` rule. */
  allowInTab(site, tabId) {
    return edit("Session", () => ({ add: [ruleFor("allow", [site], { tabIds: [tabId] })] }));
  }
  /** Overrides the blocking rules for `sites` in each of `tabIds`, in place of the last call's. */
  allowPrivately(sites, tabIds) {
    const add = tabIds.map((tabId) => ({
      ...ruleFor("allow", sites, { tabIds: [tabId] }),
      priority: PRIVATE_PRIORITY
    }));
    return edit("Session", (rules) => ({
      add: sites.length > 0 ? add : [],
      remove: rules.filter(({ priority }) => priority === PRIVATE_PRIORITY)
    }));
  }
  forgetTab(tabId) {
    return edit("Session", (rules) => ({
      remove: rules.filter(({ condition }) => condition.tabIds?.includes(tabId))
    }));
  }
};
function ruleFor(type, hosts, condition) {
  const resourceTypes = Object.values(chrome.declarativeNetRequest.ResourceType);
  return { action: { type }, condition: { ...condition, requestDomains: hosts, resourceTypes } };
}
function blockedBy({ action, condition }) {
  return action.type === "block" ? condition.requestDomains?.[0] : void 0;
}

// pkg/src/extension/session.ts
var SessionValue = class {
  key;
  constructor(name) {
    this.key = `maybeset.${name}${chrome.extension.inIncognitoContext ? ".private" : ""}`;
  }
  async get() {
    return (await chrome.storage.session.get(this.key))[this.key];
  }
  set(value) {
    return chrome.storage.session.set({ [this.key]: value });
  }
  async change(edit2) {
    await navigator.locks.request(this.key, async () => this.set(edit2(await this.get())));
  }
  remove() {
    return chrome.storage.session.remove(this.key);
  }
};

// pkg/src/core/text.ts
var util = () => globalThis.process.getBuiltinModule("util");
var TextDecoder = globalThis.TextDecoder ?? util().TextDecoder;
var TextEncoder = globalThis.TextEncoder ?? util().TextEncoder;
function decode(bytes) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

// pkg/src/core/errors.ts
var MaybesetError = class extends Error {
  /** Identifies it where `instanceof` cannot, as with two copies of the package. */
  name = "MaybesetError";
  /** What went wrong, for a program to act on. */
  code;
  /** Makes one, for example to stand in for a failure in a test. */
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
    if (options?.status) this.status = options.status;
  }
};
function typeName(value) {
  return Object.prototype.toString.call(value).slice(8, -1);
}
function optionError(code, option, reword, circumstances) {
  const error = new MaybesetError(code, reword(option, String), circumstances);
  return Object.defineProperty(Object.assign(error, { option }), "reword", { value: reword });
}
function mustBe(what, expected, value) {
  const actual = /number|bigint/.test(typeof value) || value == null ? value : `of type ${typeName(value)}`;
  return `${what} must be ${expected}, not ${actual}`;
}
function wrongValue(code, what, expected, value) {
  return new MaybesetError(code, mustBe(what, expected, value));
}
function sizeInWords(bytes) {
  const [count, unit] = bytes < 2 ** 30 ? [bytes / 2 ** 20, "MiB"] : [bytes / 2 ** 30, "GiB"];
  if (count < 1) return `${bytes} bytes`;
  return count % 1 ? `${count.toFixed(2)} ${unit} (${bytes} bytes)` : `${count} ${unit}`;
}
function checkSize(what, bytes, limit) {
  if (bytes > limit) {
    throw new MaybesetError("TOO_LARGE", `${what} is over the limit of ${sizeInWords(limit)}`);
  }
}
function attempt(call) {
  try {
    return call();
  } catch (thrown) {
    throw fromRust(thrown);
  }
}
function fromRust(thrown) {
  if (!Array.isArray(thrown)) return thrown;
  const [code, template, subject, option] = thrown.slice(0, 4).map(decode);
  const values = { subject, expected: inWords(thrown[4]), actual: inWords(thrown[5]) };
  const reword = (option2) => template.replace(/{(\w+)}/g, (_, part) => ({ ...values, option: option2 })[part]);
  const error = option ? optionError(code, optionInJavaScript(option), reword) : new MaybesetError(code, reword(""));
  return Object.defineProperty(error, "values", { value: values });
}
function inWords([integer, float, isSize, kind]) {
  return isSize ? sizeInWords(Number(integer)) : decode(kind) || `${integer || float}`;
}
function optionInJavaScript(inRust) {
  if (inRust === "rate") return "falsePositiveRate";
  return inRust.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

// pkg/src/extension/diagnosis.ts
async function statusOf({ source, privateSites, ...settings }, { client, isExpired: hasFailedClosed }, outcome, isPrivate) {
  const { address } = source;
  const { code, message } = address ? outcome : {};
  const info = client?.info();
  const list = info && {
    count: info.count,
    byteLength: info.byteLength,
    publishedAt: info.publishedAt.getTime(),
    expiresAt: info.expiresAt.getTime()
  };
  const isExpired = list !== void 0 && list.expiresAt < Date.now();
  const found = {
    noAccess: !await chrome.permissions.contains({ origins: ORIGINS }),
    noAddress: !address,
    noList: address && !list,
    failedClosed: hasFailedClosed,
    expired: isExpired && !hasFailedClosed,
    futureDate: info?.stale && !isExpired,
    updateRefused: code === "UNTRUSTED",
    updateFailed: message && code !== "UNTRUSTED",
    badPolicy: settings.ignoredSites.length
  };
  const problems = Object.keys(found).filter((problem) => found[problem]);
  const holdsRequests = currentBrowser() === "firefox";
  const allowedSites = [.../* @__PURE__ */ new Set([...settings.allowedSites, ...isPrivate ? privateSites : []])];
  return { ...settings, allowedSites, problems, error: message, list, address, holdsRequests };
}
function showBadge({ problems }) {
  return chrome.action?.setBadgeText({ text: problems.length > 0 ? "!" : "" });
}

// pkg/src/core/base64.ts
var CHUNK_BYTES = 8192;
var MAX_BYTES = 2 ** 28;
function toBase64(bytes) {
  checkSize("a file as text", bytes.length, MAX_BYTES);
  let binary2 = "";
  for (let start2 = 0; start2 < bytes.length; start2 += CHUNK_BYTES) {
    binary2 += String.fromCharCode(...bytes.subarray(start2, start2 + CHUNK_BYTES));
  }
  return btoa(binary2);
}
function fromBase64(text) {
  try {
    const binary2 = atob(text);
    return new Uint8Array(binary2.length).map((_, index) => binary2.charCodeAt(index));
  } catch {
    throw new MaybesetError("CORRUPT_DATA", "this is not base64; pass the string from toJSON()");
  }
}

// pkg/src/core/limits.ts
var MAX_FILE_BYTES = 2 ** 30;
var MAX_KEY_BYTES = 2 ** 24;

// pkg/src/core/download.ts
var EXCERPT_LENGTH = 200;
var EXCERPT_MILLISECONDS = 500;
var MIN_SECRET_LENGTH = 6;
async function download(url, init, limit, request) {
  const pieces = [];
  let length = 0;
  const append = (piece) => {
    pieces.push([piece, length]);
    length += piece.length;
  };
  await receive({ append }, url, init, limit, request);
  const bytes = new Uint8Array(length);
  for (const placed of pieces) bytes.set(...placed);
  return bytes;
}
async function receive(receiver, url, init, limit = MAX_FILE_BYTES, request, unpack) {
  let body;
  let status;
  let excerpt = "";
  try {
    const response = await (request ?? fetch)(url, init);
    body = response.body?.getReader?.();
    if (!response.ok) {
      status = response.status;
      const isText2 = /text|json|xml/.test(`${response.headers?.get("content-type")}`);
      if (isText2 && body) excerpt = await excerptOf(body, url);
      throw new Error(`HTTP status ${status}`);
    }
    checkSize("the download", Number(response.headers.get("content-length")), limit);
    if (!body) return void receiver.append(new Uint8Array(await response.arrayBuffer()));
    let next = async () => (await body?.read())?.value;
    if (unpack) next = await unpack(next, `${url}#${response.url}#`);
    for (let received = 0; ; ) {
      const piece = await next();
      if (!piece) return;
      received += piece.length;
      checkSize("the download", received, limit);
      if (receiver.append(piece)) return;
    }
  } catch (cause) {
    if (cause instanceof MaybesetError || cause?.digest) throw cause;
    throw fetchFailure(url, cause, status, excerpt);
  } finally {
    body?.cancel?.().catch(() => {
    });
  }
}
function fetchFailure(url, cause, status, excerpt = "") {
  const message = `cannot fetch ${url} (${cause})`.replace(/(\/\/)[^\s/]*@|[?#]\S*/g, "$1");
  return new MaybesetError("FETCH_FAILED", `${message} ${excerpt}`.trim(), { cause, status });
}
async function excerptOf(body, url) {
  const timer = setTimeout(() => body.cancel(), EXCERPT_MILLISECONDS);
  let text = decode((await body.read().catch(() => {
  }))?.value);
  clearTimeout(timer);
  const [, query = ""] = `${url}`.split(/[?#]/);
  for (const value of [...query.split(/(?:^|&)[^&=]*=/), ...new URLSearchParams(query).values()]) {
    if (value.length >= MIN_SECRET_LENGTH) text = text.replaceAll(value, "...");
  }
  return text.replace(/\?\w[\w.-]*=\S*|[\s\p{C}]+/gu, " ").slice(0, EXCERPT_LENGTH);
}

// pkg/src/core/keys.ts
function asBytes(value) {
  const type = typeName(value);
  if (type === "Uint8Array" && value.length) return value;
  try {
    return /^Uint8Array|Buffer$/.test(type) ? new Uint8Array(value) : void 0;
  } catch {
    return void 0;
  }
}
function contentOf(key) {
  if (typeof key === "string") return key;
  if (Number.isSafeInteger(key) || typeof key === "bigint") return `${key}`;
  const bytes = asBytes(key);
  if (bytes) return bytes;
  throw wrongValue(
    "INVALID_KEY",
    "a key",
    "a string, attached bytes, a safe integer or a bigint",
    key
  );
}
function checkBatch(keys2) {
  if (!keys2?.[Symbol.iterator] || /^(?:String|Uint8Array)$/.test(typeName(keys2))) {
    throw wrongValue("INVALID_KEY", "a batch", "an iterable of keys, such as [key]", keys2);
  }
  try {
    if (ArrayBuffer.isView(keys2)) keys2[Symbol.iterator]();
  } catch {
    throw new MaybesetError("INVALID_KEY", "a batch must be attached to its buffer");
  }
}

// pkg/src/core/incoming-file.ts
var TRUST_FRACTION = 1 / 64;
function handOver(module, file) {
  if (file?.handOver) return file.handOver();
  const bytes = fileBytes(file);
  checkSize("the file", bytes.length, MAX_FILE_BYTES);
  const address = module.reserve(bytes.length);
  module.view(address, bytes.length).set(bytes);
  return [address, bytes.length];
}
function fileBytes(file) {
  const bytes = asBytes(file);
  if (bytes) return bytes;
  throw wrongValue("CORRUPT_DATA", "a file", "an attached Uint8Array or ArrayBuffer", file);
}

// pkg/src/core/handle.ts
var Handle = class {
  keys;
  /** Counts single-key changes, so that `noteChange` can call `weigh` at intervals. */
  changes = 0;
  /** The WebAssembly object, or `undefined` once it is freed. */
  owned;
  constructor(engine2, create) {
    this.keys = engine2();
    Object.freeze(this.keys);
    this.owned = attempt(create);
    this.weigh();
  }
  /** The WebAssembly object. Use `call` instead for a method that can fail, to convert its error. */
  get binding() {
    if (this.owned) return this.owned;
    throw new MaybesetError("DISPOSED", "this object was freed; make or load another");
  }
  call(method) {
    return attempt(() => method(this.binding));
  }
  /** Like `call`, for a method after which the object may be much larger. */
  change(method) {
    this.call(method);
    this.weigh();
  }
  /** Replaces the ballast if the object has grown by over half, so the garbage collector sees that. */
  weigh() {
    const { binding } = this;
    const bytes = binding.memoryBytes();
    if (bytes > 1.5 * (binding.ballast?.byteLength ?? 0)) binding.ballast = new ArrayBuffer(bytes);
  }
  free() {
    this.owned?.free();
    this.owned = void 0;
  }
};

// pkg/src/core/owner.ts
var Owner = class {
  /**
   * Frees this object's memory now; any later use throws `DISPOSED`. The garbage collector frees it too,
   * but never during a synchronous loop. Objects that were built or copied from this one stay usable.
   */
  free() {
    this.handle.free();
  }
  /** Calls `free()` at the end of a `using` block. */
  [Symbol.dispose]() {
    this.free();
  }
};

// pkg/src/core/structure.ts
function infoOf(binding) {
  const [kind, count, byteLength, seed, note] = binding.info();
  const metadata = decode(note) || void 0;
  return {
    kind: decode(kind),
    count,
    byteLength,
    seed: seed < 2 ** 53 ? Number(seed) : seed,
    metadata
  };
}
var Structure = class extends Owner {
  /** @internal */
  handle;
  constructor(create) {
    super();
    if (typeof create !== "function") {
      throw new MaybesetError("INVALID_OPTION", "use build() or fromBytes() instead of new");
    }
    this.handle = new Handle(new.target.wasmEngine, create);
  }
  /** Saves it, as the bytes of a `.mset` file. */
  toBytes() {
    return this.handle.call((binding) => binding.toBytes());
  }
  /** Saves it as base64, for stores that hold only text. */
  toJSON() {
    return toBase64(this.toBytes());
  }
  /** Its kind, count, size and settings. */
  info() {
    return infoOf(this.handle.binding);
  }
  /** @internal A getter for debugging: a browser's console shows `info()` when it is clicked. */
  get current() {
    return this.handle.owned ? this.info() : "freed";
  }
  /** @internal What `console.log` shows in Node, Bun and Deno. */
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")](_depth, options, inspect) {
    return `${this.constructor.name} ${inspect(this.current, options)}`;
  }
};

// pkg/src/core/binding.ts
function bind(type, kind, engine2, generated) {
  type.kind = kind;
  type.wasmEngine = engine2;
  return (bytes) => adopt(type, () => generated.fromFile(...handOver(engine2(), bytes)));
}
function adopt(type, create) {
  return Reflect.construct(Structure, [create], type);
}

// www/extension/wasm-file.js
var FILE = "maybeset.wasm";
var binary;
async function loadModule() {
  if (binary) return;
  try {
    const response = await fetch(new URL(FILE, import.meta.url));
    binary = await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    const message = `cannot load ${FILE}; it must be beside maybeset.js, and the content security policy must allow 'wasm-unsafe-eval' (${cause})`;
    throw new Error(message, { cause });
  }
}
function instantiate(module, imports) {
  return new WebAssembly.Instance(module, imports);
}

// pkg/src/core/key-buffer.ts
var LOOP_LENGTH = globalThis.process?.versions?.node ? 24 : 160;
var encoder = new TextEncoder();
var KeyBuffer = class {
  #useForKeys;
  #address = 0;
  #capacity = 0;
  #bytes = new Uint8Array();
  /** The arguments come from the exports of keys.rs and room.rs in bindings/wasm/src. */
  constructor(memory, batchAddress, reserve, release, useForKeys) {
    this.memory = memory;
    this.batchAddress = batchAddress;
    this.reserve = (length) => attempt(() => reserve(length));
    this.release = release;
    this.#useForKeys = useForKeys;
  }
  /** Writes one key, and returns its length. */
  write(key) {
    const content = checkedContent(key);
    return this.writeAt(this.room(content.length), 0, content);
  }
  /** Returns how many bytes were written. */
  writeAt(bytes, offset, content) {
    const { length } = content;
    if (typeof content !== "string") {
      bytes.set(content, offset);
      return length;
    }
    if (length <= LOOP_LENGTH) {
      let i = 0;
      for (; i < length; i++) {
        const unit = content.charCodeAt(i);
        if (unit >= 128) break;
        bytes[offset + i] = unit;
      }
      const end = i < length ? encodeRest(bytes, offset, content, i) : offset + length;
      if (end >= 0) return end - offset;
    }
    const written = this.encode(bytes, offset, content);
    checkSize("a key", written, MAX_KEY_BYTES);
    return written;
  }
  /** Writes `text` as UTF-8 with the platform's encoder, and returns the number of bytes. */
  encode(bytes, offset, text) {
    return encoder.encodeInto(text, offset ? bytes.subarray(offset) : bytes).written;
  }
  /** A view of the key buffer, grown if needed to fit a string or bytes of `length`. */
  room(length) {
    const needed = 3 * length + 1;
    if (needed > this.#bytes.length) {
      if (needed > this.#capacity) {
        this.#address = this.reserve(2 * needed);
        this.#capacity = 2 * needed;
        this.#useForKeys(this.#address, this.#capacity);
      }
      this.#bytes = this.view(this.#address, this.#capacity);
    }
    return this.#bytes;
  }
  /** A view of the module's memory, valid until the next call into the module. */
  view(address, length) {
    return new Uint8Array(this.memory.buffer, address, length);
  }
};
function checkedContent(key) {
  const content = contentOf(key);
  checkSize("a key", content.length, MAX_KEY_BYTES);
  return content;
}
function encodeRest(bytes, offset, text, first) {
  let end = offset + first;
  for (let i = first; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit >> 11 === 27) return -1;
    if (unit >= 2048) bytes[end++] = 224 | unit >> 12;
    if (unit >= 128) bytes[end++] = (unit < 2048 ? 192 : 128) | unit >> 6 & 63;
    bytes[end++] = unit < 128 ? unit : 128 | unit & 63;
  }
  return end;
}

// pkg/src/generated/blocklist-reader.js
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
  table.set(0, void 0), table.set(1024, void 0), table.set(1025, null), table.set(1026, true), table.set(1027, false);
}
var UrlBlocklistFinalization = typeof FinalizationRegistry > "u" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.$1(ptr, 1));
function getArrayU8FromWasm0(ptr, len) {
  return ptr = ptr >>> 0, getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  return (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) && (cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer)), cachedUint8ArrayMemory0;
}
function takeFromExternrefTable0(idx) {
  let value = wasm.__wbindgen_externrefs.get(idx);
  return wasm.$18(idx), value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}
var keys;
var engine = () => keys ??= start();
function start() {
  let { exports } = instantiate(binary, { glue: { _0: __wbg_of_9f07c0dd6ebdec16, _1: __wbg_of_457cad115ef6e30d, _2: __wbg_new_from_slice_b5529499a248b8b0, _3: __wbg_of_e0d086c07fc4cb32, _4: __wbindgen_init_externref_table } });
  return __wbg_set_wasm(exports), exports.$19(), new KeyBuffer(exports.memory, batch_address(), reserve_room, free_room, use_for_keys);
}

// pkg/src/blocklist/url.ts
var SETTLED = /^https?:\/\/[a-z\d.-]{1,229}\.[a-z]{2,23}\/[\w!#-&(-/:;=?@~]*$/;
var UNSETTLED = /xn--|\/\.|%2[eE]/;
var ORDINARY = /^https?:\/\/(?!https?\/)[\w.-]{1,253}\/\S*$/;
var BARE_IPV6 = /^([\da-f]*:[\da-f]*:[\da-f:.]*)(?:%[\w.-]+)?$/i;
var SECOND_SCHEME = /^[^:]*:[/\\]*(?:[^/\\?#]*:\/\/|https?(?::\/|\/\/))/i;
var WEB_SCHEME = /^(?:https?|ftp|wss?):/i;
var SCHEME = /^([a-z][a-z\d+.-]*):(.*)/is;
var WRAPPER = /^(?:view-source|blob|filesystem): */i;
var HOSTLESS = /^(?:about|acct|callto|data|facetime|geo|im|javascript|magnet|mailto|news|sips?|sms|tel|urn|xmpp)$/i;
var LONGEST_INTERNATIONAL_HOST = 1024;
var FOREIGN_PUNCTUATION = /[\p{Pi}\p{Pf}]|(?![!-~\u3002\uff0e\uff61])\p{P}$/u;
var MOST_WRAPPERS = 8;
function hrefOf(input) {
  if (typeof input !== "string" && typeName(input) !== "URL") {
    throw wrongValue("INVALID_URL", "a URL", "a string or a URL object", input);
  }
  const text = `${input}`;
  if (isSettled(text)) return text;
  try {
    refuseIf(hasSecondUrl(text));
    const url = ORDINARY.test(text) ? new URL(text) : parseLoosely(withoutIgnored(text));
    const href = url?.href ?? "";
    if (!url || !href.includes("..")) return href;
    url.hostname = url.hostname.replace(/(?<!\.)\.+$/, "");
    return url.href;
  } catch {
    throw new MaybesetError("INVALID_URL", "this is not a URL, nor a host with or without a path");
  }
}
function isSettled(text) {
  return SETTLED.test(text) && !UNSETTLED.test(text);
}
function hasSecondUrl(text) {
  if (/^\s*(?:data|javascript):\S/i.test(text)) return false;
  const afterStart = text.slice(text.search(/\.|\/\/\S|:[^\s/]/));
  return /\s[^\s/=?]*(?::\/\/|\bwww\.)/i.test(afterStart);
}
function parseLoosely(text, wrappers = 0) {
  if (WEB_SCHEME.test(text)) return parseWeb(text);
  const address = BARE_IPV6.exec(text)?.[1];
  if (address) return new URL(`http://[${address}]`);
  if (WRAPPER.test(text)) {
    refuseIf(wrappers === MOST_WRAPPERS);
    return parseLoosely(text.replace(WRAPPER, ""), wrappers + 1);
  }
  const [, scheme, rest = ""] = SCHEME.exec(text) ?? [];
  if (scheme === void 0) return parseWithoutScheme(text);
  refuseIf(/^\s*https?:/i.test(rest));
  refuseIf(scheme.includes(".") && /(?:https?|ftp)$/i.test(scheme));
  if (HOSTLESS.test(scheme)) return void 0;
  if (/^[/\\]{2}/.test(rest)) {
    return /^..[^/\\?#]/s.test(rest) ? parseWeb(`http:${rest}`) : void 0;
  }
  const isPort = /^\d*(?:[/\\?#]|$)/.test(rest) && scheme.includes(".");
  if (isPort || /^(?:\d{1,5}(?:[/\\?#]|$)|[^/\\?#]*@)/.test(rest)) return parseWithoutScheme(text);
  refuseIf(text.includes("."));
  return void 0;
}
function parseWithoutScheme(text) {
  refuseIf(/^(?:[/\\](?![/\\])|[^/\\?#]*[\s"'`(){},;=])/.test(text));
  refuseIf(/^[^/\\?#]*https?:\/\//i.test(text));
  return parseWeb(`http://${text}`);
}
function parseWeb(text) {
  const authority = /:[/\\]*([^/\\?#]*)/.exec(text)?.[1] ?? "";
  const host = authority.slice(authority.lastIndexOf("@") + 1);
  refuseIf(host.length > LONGEST_INTERNATIONAL_HOST && /[^ -~]|%|xn--/i.test(host));
  refuseIf(FOREIGN_PUNCTUATION.test(host) || SECOND_SCHEME.test(text));
  const url = new URL(text);
  const name = url.hostname.replace(/(?<!\.)\.+$/, "");
  refuseIf(name !== "" && !isHost(name.slice(name.lastIndexOf(".") + 1)));
  return url;
}
function refuseIf(isInvalid) {
  if (isInvalid) throw new TypeError();
}
function isHost(hostname) {
  return /^(?:[\w.-]+|\[.*\])$/.test(hostname);
}
function withoutIgnored(text) {
  let start2 = 0;
  while (text.charCodeAt(start2) <= 32) start2++;
  return text.slice(start2).replace(/[\t\n\r]/g, "").trim();
}

// pkg/src/blocklist/lookup.ts
var UrlLookup = class extends Structure {
  /**
   * `false` means that `url` is certainly not listed, and `true` that it very likely is. It may lack
   * a scheme. A URL with no host answers `false`; text that is no URL is `INVALID_URL`.
   */
  has(url) {
    const { handle } = this;
    return handle.binding.has(handle.keys.write(hrefOf(url)));
  }
  /** Answers for each of `urls` in order, 0 for "no" and 1 for "very likely". */
  hasMany(urls) {
    this.handle.call(() => checkBatch(urls));
    return Uint8Array.from(urls, (url) => Number(this.has(url)));
  }
  /**
   * Turns this into the list that `patch` was made for, in place of any earlier patch. A patch for
   * another base is `INCOMPATIBLE`. An error changes nothing.
   */
  applyPatch(patch) {
    const { handle } = this;
    handle.change((binding) => binding.applyPatch(...handOver(handle.keys, patch)));
    return this;
  }
  /** Its number of entries, size, settings, and the most often that it flags an unlisted URL. */
  info() {
    return { ...super.info(), falsePositiveRate: this.handle.binding.rate() };
  }
};

// pkg/src/blocklist/names.ts
var RANGE = /^(0{20}ffff)?([\da-f]{8}|[\da-f]{32})([\da-f]{2})\/$/;
var MARKS = /^(?:@\w\w@|\|\|\*?)?(?: |([^/]+)\/$)?/;
var IPV4_OFFSET = 96;
function splitNames(lines) {
  return decode(lines).split("\n").slice(0, -1);
}
function entryNamed(name) {
  const [, isIpv4, address, length = ""] = RANGE.exec(name) ?? [];
  if (!address) return name.replace(MARKS, "$1").replace(/ .*/, "");
  const host = isIpv4 ? `0x${address}` : `[${address.match(/..../g)?.join(":")}]`;
  const bits = Number.parseInt(length, 16) - (isIpv4 ? IPV4_OFFSET : 0);
  return `${new URL(`http://${host}`).host.replace(/[[\]]/g, "")}/${bits}`;
}

// pkg/src/blocklist/url-reader.ts
var UrlReader = class extends UrlLookup {
  static fromBytes = bind(this, "url-blocklist", engine, {
    fromFile: (...place) => UrlBlocklist.fromFile(...place)
  });
  /** The names of the entries that seem to cover `url`. */
  candidates(url) {
    const { handle } = this;
    const href = hrefOf(url);
    return splitNames(handle.call((binding) => binding.candidates(handle.keys.write(href))));
  }
  hasExceptions(host) {
    return this.handle.binding.hasExceptions(this.handle.keys.write(host));
  }
};

// pkg/src/core/options.ts
var STRUCTURE_OPTIONS = ["seed", "metadata"];
var FILTER_OPTIONS = ["falsePositiveRate", ...STRUCTURE_OPTIONS];
function invalidOption(option, expected, value) {
  return optionError("INVALID_OPTION", option, (name) => mustBe(name, expected, value));
}
function checkOptions(options, known) {
  const list = known.join(", ");
  if (typeName(options) !== "Object") {
    throw wrongValue("INVALID_OPTION", "the options", `an object { ${list} }`, options);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== void 0) {
    throw new MaybesetError("INVALID_OPTION", `unknown option "${unknown}"; use ${list}`);
  }
}
function wholeOption(name, value) {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0) return value;
  throw invalidOption(name, "a whole number", value);
}
function functionOption(name, value) {
  if (value === void 0 || typeof value === "function") return value;
  throw invalidOption(name, "a function", value);
}

// pkg/src/published/digest.ts
var SHA256_BYTES = 32;
function webCrypto() {
  if (globalThis.crypto?.subtle) return crypto.subtle;
  throw new MaybesetError("INVALID_OPTION", "crypto.subtle is missing; serve this over HTTPS");
}
function utf8(text) {
  return new TextEncoder().encode(text);
}
function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
async function digest(content) {
  const bytes = typeof content === "string" ? utf8(content) : content;
  return new Uint8Array(await webCrypto().digest("SHA-256", bytes));
}
async function sha256(content) {
  return toHex(await digest(content));
}

// pkg/src/published/signature.ts
var ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
async function importPublicKeys(given) {
  const subtle = webCrypto();
  const importOne = async (text) => subtle.importKey("raw", fromBase64(text), ECDSA, false, ["verify"]);
  const keys2 = await Promise.all([given ?? []].flat().map(importOne)).catch(() => []);
  if (keys2.length > 0) return keys2;
  const expected = "the line that maybeset keygen printed, not empty or a file";
  throw optionError("INVALID_OPTION", "publicKey", (name) => `${name} must be ${expected}`);
}
async function isSigned(text, signatures, keys2) {
  const check = async (key, signature) => webCrypto().verify(ECDSA, key, fromBase64(signature), utf8(text));
  for (const signature of signatures) {
    for (const key of keys2) if (await check(key, signature).catch(() => false)) return true;
  }
  return false;
}

// pkg/src/published/manifest.ts
var MANIFEST_FILE = "manifest.json";
var FORMAT = 3;
var MAX_MANIFEST_BYTES = 2 ** 20;
var MAX_SIGNATURES = 4;
var MAX_DEPTH = 16;
var DAY = 864e5;
var DEFAULT_LIFETIME = 7 * DAY;
var MAX_TIME = 864e13;
var idOf = ({ hash, id }) => id ?? hash.slice(0, 16);
var baseFile = (base) => `base-${idOf(base)}.mset`;
var patchFile = (patch) => `patch-${idOf(patch)}.mset`;
var bucketFolder = (buckets) => `buckets-${idOf(buckets)}`;
function bucketFile(buckets, number) {
  return `${bucketFolder(buckets)}/${number.toString(16).padStart(4, "0")}.bin`;
}
function clientOf(kind) {
  if (kind === "url-blocklist") return "BlocklistClient";
  return kind === "sharded" ? "ShardedFilter" : "FilterClient";
}
function wrongKind(kind) {
  return new MaybesetError(
    "WRONG_KIND",
    `the folder is of another kind, "${kind}"; use ${clientOf(kind)}`
  );
}
function contentsId({ base, patch, buckets, changes, summary }) {
  return JSON.stringify([base?.hash, patch?.hash, buckets, changes, summary]);
}
function isWithin(number, most) {
  return Number.isInteger(number) && number >= 0 && number <= most;
}
async function readManifest(bytes, keys2, readFormat1 = () => {
  throw wrongKind("url-blocklist");
}) {
  try {
    const whole = new TextDecoder().decode(bytes);
    const { checksum, signatures = [], ...fields } = JSON.parse(whole);
    const { maybeset: format } = fields;
    if (Number.isInteger(format) && format > FORMAT) {
      const message = `the folder has the unknown format ${format}; upgrade maybeset`;
      throw new MaybesetError("UNSUPPORTED_VERSION", message);
    }
    const [text, signed] = format === 1 ? readFormat1(fields) : signedPart(whole, fields);
    const manifest = { ...signed, checksum, signatures };
    const isTrusted = keys2.length === 0 || await isSigned(text, signatures.slice(0, MAX_SIGNATURES), keys2);
    if (isTrusted && isValid(manifest) && checksum === await sha256(text)) return manifest;
  } catch (error) {
    if (error instanceof MaybesetError) throw error;
  }
  throw refusal(MANIFEST_FILE, keys2, bytes);
}
function signedPart(whole, fields) {
  if (fields.maybeset === 2) return [JSON.stringify(fields), fields];
  const text = whole.slice(0, whole.lastIndexOf(',"checksum":'));
  return [text, JSON.parse(`${text}}`)];
}
function isValid(manifest) {
  const { maybeset, kind, version, expires, base, patch, buckets, changes } = manifest;
  const { folderName = "", failClosed = false } = manifest;
  const isRef = (ref) => ref === void 0 || ref.hash.match(/^[\da-f]{64}$/) && idOf(ref).match(/^[\da-f]{16}$/) && isWithin(ref.length, MAX_FILE_BYTES);
  return [1, 2, FORMAT].includes(maybeset) && kind.match(/^[a-z-]{1,32}$/) !== null && typeof folderName === "string" && typeof failClosed === "boolean" && [version, expires].every((time) => isWithin(time, MAX_TIME)) && [base, patch, buckets, changes].every(isRef) && [buckets, changes].every((each) => !each || isWithin(each.depth, MAX_DEPTH));
}
function checkFolderName(name) {
  if (name === void 0 || name && typeof name === "string") return;
  throw invalidOption("folderName", "a string with text", name);
}
function pageError(file) {
  const message = `a web page came in place of ${file}; check the address, or sign in to the network`;
  return new MaybesetError("CORRUPT_DATA", message);
}
function refusal(file, keys2, bytes) {
  if (/^\s*<[!?a-z]/i.test(decode(bytes?.subarray(0, 1e3)))) return pageError(file);
  const unsigned = (key) => `${file} is not signed with ${key}; check the address and the key`;
  if (keys2.length > 0) return optionError("UNTRUSTED", "publicKey", unsigned);
  const message = `${file} is damaged, or is not from maybeset; check the address`;
  return new MaybesetError("CORRUPT_DATA", message);
}

// pkg/src/published/dates.ts
function isInFuture(version) {
  return version > Date.now() + DAY;
}
function isStale({ version, expires }) {
  return expires < Date.now() || isInFuture(version);
}
function isBelievable(version) {
  return version > 0 && version < Date.now() + 14 * DAY;
}
function supersedes(next, held) {
  const isNextBelievable = isBelievable(next.version);
  if (isNextBelievable === isBelievable(held.version))
    return next.version > held.version || !held.version;
  return isNextBelievable ? next.expires > Date.now() : held.expires < Date.now();
}

// pkg/src/published/no-disk.ts
function refuse() {
  throw new MaybesetError("INVALID_OPTION", "files and cacheDir need a bundle for Node");
}

// pkg/src/published/timing.ts
function settlesWithin(promise, milliseconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const settle = () => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}
function setIdleTimeout(callback, milliseconds = 0) {
  const timer = setTimeout(callback, milliseconds);
  timer.unref?.();
  globalThis.Deno?.unrefTimer(+timer);
}
var TOLERATED_FAILURES = 7;
function backoff(failures) {
  return Math.min(2 ** failures, 120) * (500 - 100 * Math.random());
}

// pkg/src/published/web.ts
var MAX_PAUSE = 36e5;
function isUnavailable(error) {
  const { cause, status } = error;
  return /^(?:Timeout|Abort)Error| (?:408|429|5..)$/.test(`${cause?.name} ${status}`);
}
function webReader(folder, { fetch: request, init, timeout }) {
  const aborts = /* @__PURE__ */ new Set();
  let [failures, pausedUntil, isClosed] = [0, 0, false];
  let pausedBy;
  function pauseAfter(error, retryAfter) {
    const now = Date.now();
    if (now >= pausedUntil) failures++;
    const asked = 1e3 * +retryAfter || Date.parse(retryAfter) - now;
    const excess = failures - (error.status === 429 ? 0 : TOLERATED_FAILURES);
    const pause = asked > 0 ? Math.min(asked, MAX_PAUSE) : excess > 0 ? backoff(excess) : 0;
    pausedUntil = Math.max(pausedUntil, now + pause);
    pausedBy = error;
  }
  return {
    async read({ file, limit, cache, timeouts = 1 }) {
      if (Date.now() < pausedUntil) throw pausedBy;
      const url = new URL(folder);
      url.pathname += file;
      const controller = new AbortController();
      const { signal } = controller;
      const giveUp = () => controller.abort(new DOMException("it took too long", "TimeoutError"));
      const timer = setTimeout(giveUp, timeout * timeouts);
      const abort = () => controller.abort();
      aborts.add(abort);
      init.signal?.addEventListener("abort", abort);
      let headers;
      const send = async (...args) => {
        const response = await (request ?? fetch)(...args);
        ({ headers } = response);
        return response;
      };
      try {
        const settings = { ...init, ...cache && cacheSetting(cache), signal };
        const bytes = await new Promise((resolve, reject) => {
          signal.onabort = () => reject(fetchFailure(url, signal.reason));
          if (isClosed || init.signal?.aborted) abort();
          else download(url.href, settings, limit, send).then(resolve, reject);
        });
        failures = 0;
        return bytes;
      } catch (thrown) {
        const error = thrown;
        if (isUnavailable(error)) pauseAfter(error, headers?.get("retry-after") ?? "");
        const isPage = error.code === "TOO_LARGE" && /html/.test(`${headers?.get("content-type")}`);
        throw isPage ? pageError(file) : error;
      } finally {
        clearTimeout(timer);
        aborts.delete(abort);
        init.signal?.removeEventListener("abort", abort);
      }
    },
    close() {
      isClosed = true;
      for (const abort of aborts) {
        try {
          abort();
        } catch {
        }
      }
    }
  };
}
function cacheSetting(wanted) {
  for (const cache of [wanted, "no-store"]) {
    try {
      return new Request("http://localhost", { cache }) && { cache };
    } catch {
    }
  }
}

// pkg/src/published/source.ts
var URL_START = /^[a-z][a-z\d+.-]+:\/\//i;
var FOLDER_END = /\/(?:manifest\.(?:json|mset))?$/;
function folderUrl(place) {
  const page = globalThis.location?.href;
  try {
    const isPath = !page && !URL_START.test(`${place}`);
    if (place === "" || !(typeof place === "string" || place.href)) throw new TypeError();
    const url = isPath ? refuse(`${place}`) : new URL(place, page);
    url.pathname = `${url.pathname.replace(FOLDER_END, "")}/`;
    return url;
  } catch {
    throw new MaybesetError("INVALID_URL", "the folder must be a URL, or in Node a path");
  }
}
function lastSegment({ pathname }) {
  const segment = pathname.split("/").filter(Boolean).pop() ?? "";
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
function sourceAt(url, options) {
  return {
    address: `${url}`.replace(/[?#].*/, ""),
    query: url.search,
    timeout: options.timeout,
    ...url.protocol === "file:" ? refuse(url) : webReader(url, options)
  };
}

// pkg/src/core/database.ts
var STORE = "records";
var BLOCKED_MILLISECONDS = 5e3;
async function connect(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();
  return database;
}
function openDatabase(name) {
  const opened = connect(name);
  return unlessBlocked(name, opened).catch((error) => {
    opened.then((late) => late.close()).catch(() => {
    });
    throw error;
  });
}
function unlessBlocked(name, request) {
  return new Promise((resolve, reject) => {
    const message = `the database "${name}" is blocked by a connection that does not close; close the site's other tabs`;
    const fail = () => reject(new MaybesetError("STORAGE_BLOCKED", message));
    const timer = setTimeout(fail, BLOCKED_MILLISECONDS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
function transact(database, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const working = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    working.catch((error) => {
      reject(error);
      transaction.abort();
    }).catch(() => {
    });
  });
}
async function transactOnce(opening, mode, work) {
  const database = await opening;
  return transact(database, mode, work).finally(() => database.close());
}

// pkg/src/published/cache.ts
var DATABASE = "maybeset-blocklists";
var BLOCKED_MILLISECONDS2 = 3e3;
function browserCache() {
  let isBlocked = false;
  async function use(mode, request) {
    const result = transactOnce(connect(DATABASE), mode, (store) => resultOf(request(store)));
    result.then(
      () => isBlocked = false,
      () => {
      }
    );
    isBlocked ||= !await settlesWithin(result, BLOCKED_MILLISECONDS2);
    return isBlocked ? void 0 : result.catch(() => void 0);
  }
  return {
    get: (key) => use("readonly", (store) => store.get(key)),
    put: async (key, value) => isBlocked || use("readwrite", (store) => store.put(value, key))
  };
}

// pkg/src/published/folder.ts
var SLACK_BYTES = 1024;
function readChecked({ source, keys: keys2 }, wanted, check) {
  const limit = Math.min(Math.ceil(1.1 * wanted.limit) + SLACK_BYTES, MAX_FILE_BYTES);
  const attempt2 = async (cache) => {
    const bytes = await source.read({ ...wanted, limit, cache }).catch(unlessTooLarge);
    const value = bytes && await check(bytes);
    if (value) return value;
    throw refusal(wanted.file, keys2, bytes);
  };
  return attempt2(wanted.cache).catch(
    (error) => isUnavailable(error) ? Promise.reject(error) : attempt2(wanted.cache ?? "reload")
  );
}
function unlessTooLarge(error) {
  if (error.code !== "TOO_LARGE") throw error;
}
function checkName({ name }, { folderName }, held) {
  if (name === void 0 || folderName === name) return;
  if (folderName !== void 0) {
    const [found, expected] = [folderName, name].map((each) => JSON.stringify(each));
    const wording = (option) => `the folder is named ${found}, not ${expected}; if it is the one you want, give that as ${option}`;
    throw optionError("UNTRUSTED", "folderName", wording);
  }
  if (held?.folderName) {
    throw new MaybesetError("UNTRUSTED", `the folder was named "${name}", and now has no name`);
  }
}

// pkg/src/published/schedule.ts
var MIN_INTERVAL = 250;
var MAX_INTERVAL = 18e5;
var MAX_DELAY = 2 ** 31 - 1;
var Schedule = class _Schedule {
  #options;
  #refresh;
  #due = Infinity;
  /** The refreshes in a row that have failed, or found no replacement for a version that must have one. */
  #failures = 0;
  #manifest;
  constructor(options, refresh) {
    this.#options = options;
    this.#refresh = refresh;
  }
  /** Plans the next refresh of a client that holds `manifest`, after the one at `checkedAt`. */
  plan(manifest, hasFailed = false, checkedAt = Date.now()) {
    const { refreshEvery, waitUntil } = this.#options;
    this.#manifest = manifest;
    this.#due = Infinity;
    if (!manifest || refreshEvery === Infinity) return;
    const { version, expires, failClosed } = manifest;
    const interval = Math.max(MIN_INTERVAL, Math.min((expires - version) / 4, MAX_INTERVAL));
    const untilLastChance = expires - interval / 2 - checkedAt;
    const isExpiring = untilLastChance <= 0;
    this.#failures = hasFailed || isExpiring && failClosed ? this.#failures + 1 : 0;
    const delay2 = Math.min(
      refreshEvery ?? interval,
      isExpiring ? interval : untilLastChance,
      this.#failures ? backoff(this.#failures) : MAX_DELAY
    );
    this.#due = checkedAt + delay2;
    if (!waitUntil && globalThis.WeakRef) _Schedule.#wake(new WeakRef(this), this.#due);
  }
  /** Whether so many refreshes have been in vain that a query should not ask for another before it is due. */
  get isPaused() {
    return this.#failures > TOLERATED_FAILURES && Date.now() < this.#due;
  }
  /** Starts a refresh if one is due at `now`. */
  poll(now) {
    if (now < this.#due) return;
    this.plan(this.#manifest, true);
    const work = this.#refresh().catch(() => {
    });
    try {
      this.#options.waitUntil?.(work);
    } catch {
    }
  }
  /**
   * The timer lets a client that was dropped be collected. It is never cleared: in a Worker, its number
   * may be that of another request's timer. One that is out of date does nothing.
   */
  static #wake(weak, due) {
    setIdleTimeout(() => weak.deref()?.poll(due), due - Date.now());
  }
};

// pkg/src/published/tasks.ts
var MAX_SILENCE = 1e3;
var SharedTasks = class {
  #unfinished = /* @__PURE__ */ new Map();
  #running = /* @__PURE__ */ new Set();
  #limit;
  #silence;
  #onAbandoned;
  #latest;
  constructor(limit, timeout, onAbandoned) {
    this.#limit = limit;
    this.#silence = Math.min(timeout, MAX_SILENCE);
    this.#onAbandoned = onAbandoned;
  }
  /**
   * Waits for the task of `key`. If there is none, `work` becomes it. A call `inBackground` may end with
   * its request at any moment, so it does not give a silent task time to beat again.
   */
  async run(key, work, inBackground) {
    for (; ; ) {
      let task = this.#unfinished.get(key);
      if (task) await this.#follow(task, task.ended, inBackground);
      else {
        task = this.#add(key, work);
        await task.ended;
      }
      if (task.outcome) return task.outcome();
    }
  }
  #add(key, work) {
    const task = { key };
    const beat = () => {
      task.beatAt = performance.now();
      if (!task.outcome) setIdleTimeout(beat, this.#silence / 3);
    };
    const end = (outcome) => {
      task.outcome = outcome;
      this.#remove(task);
    };
    beat();
    task.started = this.#queue(task, this.#latest);
    task.ended = task.started.then(work).then(
      (result) => end(() => result),
      (error) => end(() => {
        throw error;
      })
    );
    this.#unfinished.set(key, task);
    this.#latest = task;
    return task;
  }
  /** Only the first in the queue watches the running tasks. Each of the others watches the one before it. */
  async #queue(task, previous) {
    if (previous) await this.#follow(previous, previous.started);
    while (this.#running.size >= this.#limit) {
      await Promise.race([...this.#running].map((other) => this.#follow(other, other.ended)));
    }
    this.#running.add(task);
  }
  /** Waits for an `event` of another call's task, or removes the task if it is abandoned first. */
  async #follow(task, event, mayJudge) {
    let hasHappened = false;
    const watching = event.then(
      () => hasHappened = true,
      () => {
      }
    );
    while (!(mayJudge && performance.now() - task.beatAt > this.#silence)) {
      if (await settlesWithin(watching, this.#silence / 3)) break;
      mayJudge = true;
    }
    if (!hasHappened && this.#remove(task)) this.#onAbandoned?.();
  }
  #remove(task) {
    this.#running.delete(task);
    return this.#unfinished.get(task.key) === task && this.#unfinished.delete(task.key);
  }
};

// pkg/src/published/subscription.ts
var BASE_TIMEOUTS = 30;
function fetchManifest(source) {
  return source.read({ file: MANIFEST_FILE, limit: MAX_MANIFEST_BYTES, cache: "no-store" });
}
var Subscription = class {
  #lastError;
  #loader;
  #cache;
  #refreshes;
  #schedule;
  #held;
  /** Whether the cache has `held`, intact. */
  #isSaved = false;
  #isFreed = false;
  folder;
  constructor(folder, loader, options) {
    this.folder = folder;
    this.#loader = loader;
    this.#cache = folder.disk ?? browserCache();
    this.#refreshes = new SharedTasks(1, folder.source.timeout, () => {
      const message = "a refresh stalled; in a Worker, give waitUntil";
      this.#lastError = new MaybesetError("FETCH_FAILED", message);
    });
    this.#schedule = new Schedule(options, () => this.refresh(true));
    Object.freeze(this);
  }
  /** Starts from the cache if it can, and then no failure to refresh is fatal. */
  async start(refreshes) {
    const cached = await this.#readCache();
    const held = cached && await this.#load(cached).catch(() => void 0);
    this.#held = held;
    this.#isSaved = held?.files.base === cached?.files.base && held?.files.patch === cached?.files.patch;
    if (!held) await this.refresh();
    else if (refreshes || this.hasExpired()) await this.#tryRefresh();
    else this.#schedule.plan(held.manifest, false, Math.min(held.manifest.version, Date.now()));
    return this;
  }
  /** The version held, even if it may not answer. */
  get edition() {
    this.checkNotFreed();
    return this.#held;
  }
  /** What a query asks. It starts a refresh if one is due. */
  get content() {
    const now = Date.now();
    this.#schedule.poll(now);
    return this.#answering(now).content;
  }
  get lastError() {
    return this.#lastError;
  }
  /** What an asynchronous query must wait for before it asks `content`, if anything. */
  renewal() {
    return this.hasExpired() && !this.#schedule.isPaused ? this.#tryRefresh() : void 0;
  }
  /** One that is `inBackground` does not start if the process is about to exit. */
  refresh(inBackground) {
    const work = async () => {
      if (inBackground) await new Promise((start2) => setIdleTimeout(start2));
      try {
        const isNew = await this.#update();
        this.#schedule.plan(this.#held?.manifest);
        return isNew;
      } catch (error) {
        this.checkNotFreed();
        this.#lastError = error;
        this.#schedule.plan(this.#held?.manifest, true);
        throw error;
      }
    };
    return this.#refreshes.run(0, work, inBackground);
  }
  /** Runs a query. If it fails, its files may have been replaced, so it gets a try at a later version. */
  async retrying(work) {
    const renewal = this.renewal();
    if (renewal) await renewal;
    const { content } = this;
    let result;
    try {
      result = await work(content);
    } catch (error) {
      const { manifest, content: held } = this.edition;
      if (held === content && manifest.version && !isUnavailable(error))
        await settlesWithin(this.refresh(), this.folder.source.timeout);
      if (this.edition.content === content) throw error;
      result = await work(this.content);
    }
    this.#answering();
    return result;
  }
  free() {
    this.#isFreed = true;
    this.#held?.content.free();
    this.#held = void 0;
    this.#schedule.plan(void 0);
    this.folder.source.close?.();
  }
  checkNotFreed() {
    if (this.#isFreed) throw new MaybesetError("DISPOSED", "this object was freed; open another");
  }
  /** The version held, unless it must no longer answer. */
  #answering(now) {
    const { edition } = this;
    if (!this.hasExpired(now)) return edition;
    const message = `the folder expired at ${new Date(edition.manifest.expires).toJSON()}; check its publisher`;
    throw new MaybesetError("EXPIRED", message, { cause: this.#lastError });
  }
  /** Whether the version held must no longer answer. */
  hasExpired(now) {
    const manifest = this.#held?.manifest;
    return manifest?.failClosed && manifest.expires < (now ?? Date.now());
  }
  /** Its failure shows in `lastError`. An error that is not ours is a framework's signal, and must get out. */
  #tryRefresh() {
    return this.refresh().catch((error) => error instanceof MaybesetError || Promise.reject(error));
  }
  async #update() {
    this.checkNotFreed();
    const bytes = await (this.#loader.fetchManifest ?? fetchManifest)(this.folder.source);
    const manifest = await this.#read(bytes);
    const held = this.#held;
    const isSame = manifest.checksum === held?.manifest.checksum;
    if (held && (isSame || !supersedes(manifest, held.manifest))) {
      this.#lastError = isSame ? void 0 : outOfOrder(manifest);
      if (!this.#isSaved) await this.#writeCache(held);
      return false;
    }
    checkName(this.folder, manifest, held?.manifest);
    const edition = await this.#load({ manifest, files: { ...held?.files, manifest: bytes } });
    const isOvertaken = this.#isFreed || this.#held !== held;
    if (edition.content !== held?.content) (isOvertaken ? edition : held)?.content.free();
    if (isOvertaken) return this.#update().then(() => true);
    this.#held = edition;
    this.#lastError = void 0;
    await this.#writeCache(edition);
    return true;
  }
  async #read(bytes) {
    const manifest = await (this.#loader.readManifest ?? readManifest)(bytes, this.folder.keys);
    checkName(this.folder, manifest);
    return manifest;
  }
  /** Downloads whatever `manifest` names and `files` lack. */
  async #load({ manifest, files }) {
    const held = this.#held;
    if (clientOf(manifest.kind) !== this.#loader.client) throw wrongKind(manifest.kind);
    if (held?.manifest.version && contentsId(manifest) === contentsId(held.manifest)) {
      return { manifest, files, content: held.content };
    }
    const [base, patch] = await Promise.all([
      manifest.base && this.#obtain(baseFile(manifest.base), manifest.base, files.base),
      manifest.patch && this.#obtain(patchFile(manifest.patch), manifest.patch, files.patch)
    ]);
    const whole = { ...files, base, patch };
    return { manifest, files: whole, content: this.#loader.load(manifest, whole, this.folder) };
  }
  async #obtain(file, ref, atHand) {
    const check = async (bytes) => bytes && await sha256(bytes) === ref.hash ? bytes : void 0;
    const wanted = { file, limit: ref.length, timeouts: BASE_TIMEOUTS };
    return await check(atHand) ?? readChecked(this.folder, wanted, check);
  }
  /**
   * A query may be a token that changes, or may choose the folder. So a cached version is used under
   * another query only if a key shows that it is of the same folder.
   */
  async #readCache() {
    const { source, keys: keys2 } = this.folder;
    try {
      const { files, query } = await this.#cache.get(source.address);
      const own = source.query && await sha256(source.query);
      if (keys2.length === 0 && (query ?? own) !== own) return void 0;
      return { manifest: await this.#read(files.manifest), files };
    } catch {
      return void 0;
    }
  }
  async #writeCache({ manifest, files }) {
    const { address, query } = this.folder.source;
    const stored = (await this.#readCache())?.manifest ?? manifest;
    this.#isSaved = true;
    if (stored.checksum !== manifest.checksum && !supersedes(manifest, stored)) return;
    try {
      await this.#cache.put(address, { files, query: query && await sha256(query) });
    } catch (error) {
      this.#isSaved = false;
      this.#lastError = error;
    }
  }
};
function outOfOrder({ version }) {
  const problem = isInFuture(version) ? "is in the future; check this clock and the publisher's" : "is older than the one in use; to roll back, publish the old input again";
  const date = version ? new Date(version).toJSON() : "undated";
  return new MaybesetError("UNTRUSTED", `the folder's version (${date}) ${problem}`);
}

// pkg/src/published/client.ts
var DEFAULT_TIMEOUT = 1e4;
var MAX_TIMEOUT = 2 ** 26;
var OPTIONS = [
  "publicKey",
  "folderName",
  "refreshEvery",
  "waitUntil",
  "fetch",
  "init",
  "timeout",
  "cacheDir",
  "refresh"
];
async function subscribe(place, options, loader, ...extra) {
  checkOptions(options, [...OPTIONS, ...extra]);
  const {
    init = {},
    timeout = loader.timeout ?? DEFAULT_TIMEOUT,
    cacheDir,
    folderName,
    refreshEvery,
    refresh = true
  } = options;
  if (typeName(init) !== "Object") throw invalidOption("init", "an object", init);
  if (typeof refresh !== "boolean") throw invalidOption("refresh", "true or false", refresh);
  if (refreshEvery !== void 0 && !(typeof refreshEvery === "number" && refreshEvery >= 1))
    throw invalidOption("refreshEvery", "1 or more milliseconds", refreshEvery);
  checkFolderName(folderName);
  const schedule = { refreshEvery, waitUntil: functionOption("waitUntil", options.waitUntil) };
  const url = folderUrl(place);
  const source = sourceAt(url, {
    fetch: functionOption("fetch", options.fetch),
    init: { ...loader.init, ...init },
    timeout: Math.min(wholeOption("timeout", timeout), MAX_TIMEOUT)
  });
  const keys2 = "publicKey" in options ? await importPublicKeys(options.publicKey) : [];
  const name = folderName ?? (keys2.length > 0 ? lastSegment(url) : void 0);
  const disk = cacheDir === void 0 ? void 0 : await refuse(cacheDir);
  return new Subscription({ source, keys: keys2, name, disk }, loader, schedule).start(refresh);
}
var PublishedClient = class {
  /** @internal */
  subscription;
  constructor(subscription) {
    if (!(subscription instanceof Subscription)) {
      throw new MaybesetError("INVALID_OPTION", "use await open() instead of new");
    }
    this.subscription = subscription;
  }
  /**
   * Downloads what has changed now, and says whether there was a later version. After an error, or an
   * older version, it keeps what it has, and `info().lastError` says why.
   */
  refresh() {
    return this.subscription.refresh();
  }
  /** Stops its downloads and refreshes, and gives its memory back. Any later use is `DISPOSED`. The cache stays. */
  free() {
    this.subscription.free();
  }
  /** Calls `free()` at the end of a `using` block. */
  [Symbol.dispose]() {
    this.free();
  }
  /** @internal */
  status() {
    const { edition, folder, lastError } = this.subscription;
    const { version, expires, failClosed = false, folderName } = edition.manifest;
    return {
      folderName,
      verified: folder.keys.length > 0,
      publishedAt: new Date(version),
      expiresAt: new Date(expires),
      stale: isStale(edition.manifest),
      failClosed,
      lastError
    };
  }
};

// pkg/src/published/lru-cache.ts
var LruCache = class {
  #options;
  /** The least recently used comes first. */
  #values = /* @__PURE__ */ new Map();
  /** Those who wait for each key. */
  #visitors = /* @__PURE__ */ new Map();
  #size = 0;
  constructor(options) {
    this.#options = { sizeOf: () => 1, dispose() {
    }, ...options };
  }
  /** Calls `visitor` if `key` is cached, and returns its value. */
  visitCached(key, visitor) {
    const value = this.#values.get(key);
    if (!value) return void 0;
    this.#values.delete(key);
    this.#values.set(key, value);
    visitor?.(value);
    return value;
  }
  /** Loads `key` unless it is cached. If values are disposed of, use them only in `visitor`. */
  async get(key, visitor) {
    let found = this.visitCached(key, visitor);
    if (found) return found;
    const visit = (value) => {
      visitor?.(value);
      found = value;
    };
    const visitors = (this.#visitors.get(key) ?? /* @__PURE__ */ new Set()).add(visit);
    this.#visitors.set(key, visitors);
    try {
      while (!found) await this.#options.tasks.run(key, () => this.#load(key));
      return found;
    } finally {
      visitors.delete(visit);
    }
  }
  /** Disposes of all values, and keeps none of those that are still loading. */
  close() {
    this.#options.limit = 0;
    this.#evict();
  }
  async #load(key) {
    const value = await this.#options.load(key);
    this.#drop(key);
    this.#values.set(key, value);
    this.#size += this.#options.sizeOf(value);
    const visitors = this.#visitors.get(key) ?? [];
    this.#visitors.delete(key);
    try {
      for (const visitor of visitors) visitor(value);
    } finally {
      this.#evict();
    }
  }
  #evict() {
    for (const key of this.#values.keys()) {
      if (this.#size <= this.#options.limit) return;
      this.#drop(key);
    }
  }
  #drop(key) {
    const value = this.#values.get(key);
    if (!value) return;
    this.#size -= this.#options.sizeOf(value);
    this.#values.delete(key);
    this.#options.dispose(value);
  }
};

// pkg/src/published/buckets.ts
var MAX_CACHED_BUCKETS = 256;
var MAX_DOWNLOADS = 8;
async function provenContent({ hash: root, depth }, number, file, hashOf = sha256) {
  const content = file.subarray(0, file.length - depth * SHA256_BYTES);
  let hash = await hashOf(content);
  for (let level = 0; level < depth; level++) {
    const beside = toHex(
      file.subarray(content.length + level * SHA256_BYTES).subarray(0, SHA256_BYTES)
    );
    hash = await hashOf(number >> level & 1 ? beside + hash : hash + beside);
  }
  return hash === root ? content : void 0;
}
function bucketCache(timeout, load2) {
  return new LruCache({
    limit: MAX_CACHED_BUCKETS,
    tasks: new SharedTasks(MAX_DOWNLOADS, timeout),
    load: load2
  });
}

// pkg/src/published/confirmation.ts
var LINE_FEED = 10;
function confirmer(folder, { buckets, changes }) {
  const readers = [buckets, changes].flatMap(
    (ref) => ref ? [bucketReader(folder, ref, provenContent)] : []
  );
  return async (hash) => {
    const found = await Promise.all(readers.map(async (read) => listsIn(await read(hash), hash)));
    return found.flat().filter((list, _, all) => all.indexOf(list) === all.lastIndexOf(list));
  };
}
function bucketReader(folder, buckets, contentOf2) {
  const cache = bucketCache(
    folder.source.timeout,
    (number) => readChecked(
      folder,
      // No record of a hit may be left on the disk.
      { file: bucketFile(buckets, number), limit: buckets.length, cache: "no-store" },
      (file) => contentOf2(buckets, number, file)
    )
  );
  return (hash) => cache.get(prefixOf(hash) >> MAX_DEPTH - buckets.depth);
}
function prefixOf([high = 0, low = 0]) {
  return high << 8 | low;
}
function isAt(hash, bucket, offset) {
  return hash.every((byte, i) => byte === bucket[offset + i]);
}
function listsIn(bucket, hash) {
  const end = bucket.indexOf(LINE_FEED);
  const [names, lists] = [decode(bucket.subarray(0, end)).split("	"), []];
  for (let at = end + 1; at < bucket.length; at += SHA256_BYTES + 1) {
    if (isAt(hash, bucket, at)) lists.push(names[bucket[at + SHA256_BYTES] ?? 0] ?? "");
  }
  return lists;
}

// pkg/src/published/blocklist/findings.ts
var NAMES_AT_ONCE = 1024;
async function findingsOf(names, { digest: digest2, confirm }) {
  const hashed = await Promise.all(
    [...new Set(names.flat())].map(async (name) => ({ name, hash: await digest2(name) }))
  );
  hashed.sort((a, b) => prefixOf(a.hash) - prefixOf(b.hash));
  const listsOf = /* @__PURE__ */ new Map();
  let error;
  for (let first = 0; first < hashed.length; first += NAMES_AT_ONCE) {
    const asking = hashed.slice(first, first + NAMES_AT_ONCE).map(async ({ name, hash }) => {
      try {
        listsOf.set(name, await confirm(hash));
      } catch (thrown) {
        error ??= thrown;
      }
    });
    await Promise.all(asking);
  }
  const findings = names.map((own) => findingOf(own, listsOf));
  return { findings, error: findings.some(({ verdict }) => verdict === "unconfirmed") && error };
}
function findingOf(names, listsOf) {
  const listed = names.find((name) => listsOf.get(name)?.length);
  if (listed) {
    const lists = new Set(names.flatMap((name) => listsOf.get(name) ?? []));
    return {
      verdict: "listed",
      lists: [...lists].filter(Boolean).sort(),
      matched: entryNamed(listed)
    };
  }
  const doubted = names.find((name) => !listsOf.has(name));
  return doubted ? { verdict: "unconfirmed", matched: entryNamed(doubted) } : { verdict: "safe" };
}

// pkg/src/published/blocklist/format-1.ts
function readAnyManifest(bytes, keys2) {
  return readManifest(bytes, keys2, signedPart2);
}
function signedPart2(fields) {
  const { version, base, patch, buckets, prefixBits } = fields;
  const refTo = (hash) => ({ hash, length: MAX_FILE_BYTES });
  const manifest = {
    maybeset: 1,
    kind: "url-blocklist",
    version,
    expires: version + DEFAULT_LIFETIME,
    base: refTo(base),
    patch: patch === null ? void 0 : refTo(patch),
    buckets: { ...refTo(buckets), depth: prefixBits },
    notes: fields
  };
  return [`${version} ${base} ${patch} ${buckets} ${prefixBits}`, manifest];
}
function digestOfFormat1(name) {
  return digest(name.replace(/^@\w\w@/, "@"));
}
function confirmerOfFormat1(folder, buckets) {
  const read = bucketReader(folder, buckets, sealedContent);
  return async (hash) => {
    const bucket = await read(hash);
    for (let at = 0; at < bucket.length; at += SHA256_BYTES)
      if (isAt(hash, bucket, at)) return [""];
    return [];
  };
}
async function sealedContent({ hash, depth }, number, file) {
  const content = file.subarray(0, -SHA256_BYTES);
  const seal = await sha256(new Uint8Array([...utf8(`${hash} ${depth} ${number} `), ...content]));
  return seal === toHex(file.subarray(-SHA256_BYTES)) ? content : void 0;
}

// pkg/src/published/blocklist/client.ts
function load(manifest, { base, patch }, folder) {
  const { maybeset: format, buckets } = manifest;
  if (!base || !buckets) throw refusal(MANIFEST_FILE, folder.keys);
  const list = UrlReader.fromBytes(base);
  if (patch) list.applyPatch(patch);
  return Object.assign(
    list,
    format === 1 ? { digest: digestOfFormat1, confirm: confirmerOfFormat1(folder, buckets) } : { digest, confirm: confirmer(folder, manifest) }
  );
}
var BlocklistClient = class _BlocklistClient extends PublishedClient {
  /**
   * Loads the list that `maybeset blocklist publish` wrote to the folder at a URL or, outside browsers,
   * a path. If a list is cached and no better one can be had, it starts with that.
   */
  static async open(urlOrPath, options = {}) {
    UrlReader.wasmEngine();
    const init = { credentials: "omit", referrerPolicy: "no-referrer" };
    const loader = { client: "BlocklistClient", load, init, readManifest: readAnyManifest };
    return new _BlocklistClient(await subscribe(urlOrPath, options, loader));
  }
  get list() {
    return this.subscription.content;
  }
  /** `false` means that `url` is certainly not listed, and `true` that it very likely is. */
  has(url) {
    return this.list.has(url);
  }
  /** Answers for each of `urls` in order, 0 for "no" and 1 for "very likely". */
  hasMany(urls) {
    return this.list.hasMany(urls);
  }
  /**
   * Settles whether `url` is listed, by which feeds and by what entry. A local "no" sends nothing, and
   * a hit sends only a short prefix of a hash. A hit that cannot be checked is `'unconfirmed'`.
   */
  async lookup(url) {
    const text = textOf(url);
    await this.subscription.renewal();
    const [finding] = this.has(text) ? await this.settle([text]) : [];
    return lookupOf(finding ?? { verdict: "safe" }, this.isStale);
  }
  /**
   * A lookup for each of `urls` in order, which downloads each bucket once. One that is not a URL has the
   * verdict `'invalid'`.
   */
  async lookupMany(urls) {
    checkBatch(urls);
    const all = Array.from(urls, textOf);
    await this.subscription.renewal();
    const { list } = this;
    const hits = [];
    const findings = all.map((url, index) => {
      try {
        if (list.has(url)) hits.push(index);
        return { verdict: "safe" };
      } catch (error) {
        if (!["INVALID_URL", "TOO_LARGE"].includes(error.code)) throw error;
        return { verdict: "invalid" };
      }
    });
    const settled = await this.settle(hits.map((index) => all[index]));
    for (const [i, index] of hits.entries()) findings[index] = settled[i];
    const stale = this.isStale;
    return findings.map((finding) => lookupOf(finding, stale));
  }
  /** The verdict of {@link lookup}, alone. */
  async verify(url) {
    return (await this.lookup(url)).verdict;
  }
  /** @internal Whether some URL of `host` may be unlisted even if the host is listed whole. */
  hasExceptions(host) {
    return this.list.hasExceptions(host);
  }
  /** The list's number of entries, size, rate and dates, and whether it is keeping current. */
  info() {
    return { ...this.subscription.edition.content.info(), ...this.status() };
  }
  /** Confirms URLs that the filter has flagged. */
  async settle(urls) {
    let findings;
    await this.subscription.retrying(async (list) => {
      const outcome = await findingsOf(
        urls.map((url) => list.candidates(url)),
        list
      );
      ({ findings } = outcome);
      if (outcome.error) throw outcome.error;
    }).catch((error) => {
      if (!findings || !(error instanceof MaybesetError) || error.code === "EXPIRED") throw error;
    });
    return findings;
  }
  get isStale() {
    return isStale(this.subscription.edition.manifest);
  }
};
function textOf(url) {
  return typeName(url) === "URL" ? `${url}` : url;
}
function lookupOf(finding, stale) {
  const { verdict, lists = [], matched } = finding;
  return { verdict, lists, matched, stale };
}

// pkg/src/extension/snapshot.ts
var SNAPSHOT_FILES = {
  manifest: "version.json",
  base: "base.mset",
  patch: "patch.mset"
};
function partAt(url) {
  const [part] = new URL(url).pathname.replace(/.*\//, "").split(/[-.]/);
  return part;
}
function fetchPacked(folder, url) {
  const path = `${folder.replace(/\/$/, "")}/${SNAPSHOT_FILES[partAt(url)]}`;
  return fetch(chrome.runtime.getURL(path));
}

// pkg/src/extension/urls.ts
var LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;
function checkAddress(address) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  const isLocal = url?.protocol === "http:" && LOOPBACK.test(url.hostname);
  if (!url || !(url.protocol === "https:" || isLocal)) {
    const message = "the list's address must start with https://, or with http://localhost";
    throw new MaybesetError("INVALID_URL", message);
  }
  if (url.username || url.password) {
    const message = "the list's address cannot have a user or a password; put a token in its query";
    throw new MaybesetError("INVALID_URL", message);
  }
  return address;
}
function hostOf(url) {
  const inner = url.replace(/^(?:blob|filesystem):/, "");
  return URL.canParse(inner) ? new URL(inner).hostname.replace(/\.$/, "") : "";
}
function parseHost(text) {
  const isBare = typeof text === "string" && /^(?:[^\s/\\?#@:]+|\[[\da-f:]+\])$/i.test(text);
  const host = isBare ? hostOf(`http://${text}`) : "";
  return /^(?:[\w-]+(?:\.[\w-]+)*|\[.+\])$/.test(host) ? host : void 0;
}
function isWithin2(host, site) {
  return host === site || host.endsWith(`.${site}`);
}
function isWithinAny(host, sites) {
  return sites.some((site) => isWithin2(host, site));
}
function isWebPage(url) {
  return /^https?:\/\//.test(url);
}
function withoutFragment(url) {
  return url.split("#", 1)[0] ?? url;
}

// pkg/src/extension/list.ts
var CONFIRM_MILLISECONDS = 4e3;
var RENEWAL_PAUSE_MILLISECONDS = 5e3;
var ADDRESS_RANGE = /^[\da-f.:[\]]+\/\d+$/;
var List = class {
  source;
  /** Resolves once the cached list or else the snapshot is loaded, if there is one. It needs no network. */
  ready;
  client;
  /** Whether the cache had no usable version, so that any version in use is only the snapshot. */
  needsDownload = false;
  isOnline = false;
  nextRenewal = 0;
  opening;
  constructor(source) {
    this.source = source;
    this.ready = this.open().catch((error) => source.snapshot !== void 0 && console.error(error)).then(() => this.isOnline = true);
  }
  /** When the version in use was published, in milliseconds. */
  get version() {
    return this.client?.info().publishedAt.getTime();
  }
  /** Whether the version in use has expired, and was published with `--fail-closed`. */
  get isExpired() {
    const info = this.client?.info();
    return info?.failClosed === true && info.expiresAt.getTime() < Date.now();
  }
  /** Downloads what has changed. Returns the error if the update fails or is refused. */
  async refresh() {
    await this.ready;
    try {
      const client = await this.open();
      await keepAwake(client.refresh());
      return client.info().lastError;
    } catch (error) {
      return error;
    }
  }
  /** Queries the local filter. A URL that cannot be checked, as by an expired list, counts as a hit. */
  matches(url) {
    try {
      return this.client?.has(url) ?? false;
    } catch {
      return true;
    }
  }
  /** Confirms a hit with the list's server. An error or a timeout gives the verdict `'unconfirmed'`. */
  async lookup(url) {
    const answer = this.client && await this.confirm(this.client, url);
    const verdict = this.isExpired ? "expired" : "unconfirmed";
    const stale = this.client?.info().stale ?? true;
    return answer ?? { verdict, lists: [], matched: void 0, stale };
  }
  /** Whether the local filter matches every URL of `host`. This may be a false positive. */
  matchesWholeHost(host) {
    if (this.isExpired) return true;
    const pages = [`http://${host}/`, `http://${host}/any/page`];
    return pages.every((url) => this.matches(url)) && !this.client?.hasExceptions(host);
  }
  /** Whether every URL of `host` is confirmed to be listed. */
  async listsWholeHost(host) {
    if (!this.matchesWholeHost(host)) return false;
    const { verdict, matched = "" } = await this.lookup(`http://${host}/`);
    return verdict === "listed" && (isWithin2(host, matched) || ADDRESS_RANGE.test(matched));
  }
  async confirm(client, url) {
    if (this.isExpired && Date.now() < this.nextRenewal) return void 0;
    const answer = await Promise.race([
      keepAwake(client.lookup(url)).catch(() => void 0),
      delay(CONFIRM_MILLISECONDS)
    ]);
    if (this.isExpired) this.nextRenewal = Date.now() + RENEWAL_PAUSE_MILLISECONDS;
    return answer || void 0;
  }
  open() {
    this.opening ??= keepAwake(this.load()).catch((error) => {
      this.opening = void 0;
      throw error;
    });
    return this.opening;
  }
  async load() {
    const { address, publicKey, folderName } = this.source;
    await loadModule();
    this.client = await BlocklistClient.open(checkAddress(address), {
      ...publicKey !== void 0 && { publicKey },
      folderName,
      refresh: false,
      // A timer would end with the worker, so the guard has an alarm.
      refreshEvery: Infinity,
      fetch: (url, init) => this.isOnline ? fetch(url, init) : this.fetchOffline(url)
    });
    return this.client;
  }
  /** The client asks only if its cache will not do, and checks the answer as it does a download. */
  async fetchOffline(url) {
    this.needsDownload = true;
    const { snapshot } = this.source;
    if (snapshot === void 0) throw new Error("there is no snapshot");
    return fetchPacked(snapshot, url);
  }
};

// pkg/src/extension/private-sites.ts
var NAME = "maybeset.privateSites";
var privateDatabase = {
  get: () => transactOnce(openDatabase(NAME), "readonly", (store) => resultOf(store.get(NAME))),
  set: (sites) => transactOnce(openDatabase(NAME), "readwrite", (store) => resultOf(store.put(sites, NAME)))
};
function currentStore() {
  if (currentBrowser() === "firefox") return new SessionValue("privateSites");
  return chrome.extension.inIncognitoContext ? privateDatabase : void 0;
}
async function readPrivateSites() {
  return await currentStore()?.get().catch(console.error) ?? [];
}
async function changePrivateSites(edit2) {
  await navigator.locks.request(
    NAME,
    async () => currentStore()?.set(edit2(await readPrivateSites()))
  );
}
function forgetWithLastTab(onForgotten) {
  if (currentBrowser() !== "firefox") return;
  chrome.tabs.onRemoved.addListener(async (closedId, closed) => {
    if ((await readPrivateSites()).length === 0) return;
    const stays = ({ id, windowId }) => closed.isWindowClosing ? windowId !== closed.windowId : id !== closedId;
    if ((await chrome.tabs.query({})).some((tab) => tab.incognito && stays(tab))) return;
    await changePrivateSites(() => []);
    onForgotten();
  });
}

// pkg/src/extension/settings.ts
var POLICY = "maybeset.policy";
var SITES = "maybeset.allowedSites";
var ADDRESS = "address";
var SETTINGS_KEYS = [POLICY, SITES, ADDRESS];
var POLICY_KEYS = ["list", "publicKey", "folderName", "allowedSites"];
var POLICY_WAIT_MILLISECONDS = 250;
async function readSettings(options, choice) {
  const stored = await chrome.storage.local.get(SETTINGS_KEYS).catch(logStorageError);
  const policy = stored[POLICY] ?? await Promise.race([copyPolicy(), delay(POLICY_WAIT_MILLISECONDS)]);
  const { list, publicKey, folderName, allowedSites = [] } = policy ?? {};
  const isEditable = options.editable === true && !list;
  const chosen = isEditable ? choice ?? stored[ADDRESS] : void 0;
  const address = `${list || (chosen ?? options.list ?? "")}`;
  const own = address === (options.list ?? address) ? options : {};
  const managed = [allowedSites].flat();
  return {
    source: {
      address,
      publicKey: publicKey ? `${publicKey}`.trim().split(/[\s,]+/) : options.publicKey,
      folderName: folderName ? `${folderName}` : own.folderName,
      snapshot: own.snapshot
    },
    isEditable,
    allowedSites: stored[SITES] ?? [],
    privateSites: await readPrivateSites(),
    managedSites: managed.flatMap((text) => parseHost(text) ?? []),
    ignoredSites: managed.filter((text) => !parseHost(text)).map(String)
  };
}
async function copyPolicy() {
  const policy = await chrome.storage.managed.get([...POLICY_KEYS]).catch(() => ({}));
  const copy = (await chrome.storage.local.get(POLICY).catch(logStorageError))[POLICY];
  if (JSON.stringify(copy) !== JSON.stringify(policy)) {
    await chrome.storage.local.set({ [POLICY]: policy }).catch(logStorageError);
  }
  return policy;
}
function logStorageError(error) {
  console.error(error);
  return {};
}
function saveAddress(address) {
  return chrome.storage.local.set({ [ADDRESS]: address });
}
async function saveSite(text, isAllowed2, isPrivate) {
  const site = parseHost(text);
  if (!site) throw new MaybesetError("INVALID_URL", "a site must be a host, such as shop.example");
  const edit2 = (sites) => {
    const others = sites.filter((each) => each !== site);
    return isAllowed2 ? [...others, site].sort() : others;
  };
  if (isPrivate) await changePrivateSites(edit2);
  if (isPrivate && isAllowed2) return;
  await navigator.locks.request(SITES, async () => {
    const { [SITES]: sites = [] } = await chrome.storage.local.get(SITES);
    await chrome.storage.local.set({ [SITES]: edit2(sites) });
  });
}

// pkg/src/extension/updater.ts
var ALARM = "maybeset.refresh";
var MINUTE = 6e4;
var MAX_PERIOD_MINUTES = 30;
var MIN_PERIOD_MINUTES = 0.5;
var RETRY_MINUTES = 1;
function isAllowed(host, { allowedSites, managedSites }) {
  return isWithinAny(host, [...allowedSites, ...managedSites]);
}
function alarmFor({ client, source, isExpired }, hasFailed) {
  const info = client?.info();
  const lifetime = info ? (+info.expiresAt - +info.publishedAt) / MINUTE : Infinity;
  const periodInMinutes = Math.max(MIN_PERIOD_MINUTES, Math.min(lifetime / 4, MAX_PERIOD_MINUTES));
  const isUrgent = isExpired || source.address && hasFailed && (info?.stale ?? true);
  const delayInMinutes = Math.min(periodInMinutes, isUrgent ? RETRY_MINUTES : Infinity);
  return { delayInMinutes, periodInMinutes };
}
var Updater = class {
  /** Resolves once any local list is loaded, so the request that wakes the worker is checked too. */
  state;
  options;
  onChange;
  outcome = new SessionValue("outcome");
  /** `onChange` is called whenever what is listed or allowed may have changed. */
  constructor(options, onChange) {
    this.options = options;
    this.onChange = onChange;
    this.state = this.load();
    chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && this.refresh());
    chrome.permissions.onAdded.addListener(() => this.report());
    chrome.permissions.onRemoved.addListener(() => this.report());
    chrome.storage.onChanged.addListener((changes, area) => {
      if (area === "managed") copyPolicy();
      if (area === "local" && SETTINGS_KEYS.some((key) => key in changes)) this.reload();
    });
    forgetWithLastTab(() => this.reload());
    chrome.runtime.onStartup.addListener(() => {
    });
    this.resume();
  }
  async refresh() {
    const { list } = await this.state;
    await this.report();
    const error = await list.refresh();
    if (list !== (await this.state).list) return;
    await chrome.alarms.create(ALARM, alarmFor(list, error !== void 0));
    await this.outcome.set({ code: error?.code, message: error?.message });
    await this.announce();
  }
  async status(isPrivate = false) {
    const { settings, list } = await this.state;
    return statusOf(settings, list, await this.outcome.get() ?? {}, isPrivate);
  }
  async setSite(site, isAllowed2, isPrivate) {
    await saveSite(site, isAllowed2, isPrivate);
    await this.reload();
  }
  /** If the list at `address` cannot be loaded, the old one stays. */
  async setAddress(address) {
    const { source, isEditable } = await readSettings(this.options, address);
    if (!isEditable) {
      const message = "the list's address is fixed, by the extension or by an administrator";
      throw new MaybesetError("INVALID_OPTION", message);
    }
    const trial = new List(source);
    const error = await trial.refresh();
    if (address && !trial.client) throw error;
    await saveAddress(address);
    await this.reload();
  }
  async load(previous) {
    const settings = await readSettings(this.options);
    const isSame = JSON.stringify(settings.source) === JSON.stringify(previous?.list.source);
    const list = previous && isSame ? previous.list : new List(settings.source);
    await list.ready;
    return { settings, list };
  }
  /** Refreshes if no list was cached, or no outcome is saved: the browser or extension has just started. */
  async resume() {
    const { list } = await this.state;
    const policy = copyPolicy();
    if (list.client && !list.needsDownload && await this.outcome.get()) return;
    if (list.client) await this.outcome.remove();
    const applied = keepAwake(policy).then(() => this.reload());
    if (list.client) await Promise.all([this.announce(), applied]);
    await this.refresh();
  }
  async reload() {
    const before = this.state;
    const after = before.then((previous) => this.load(previous));
    this.state = after;
    if ((await before).list !== (await after).list) {
      await this.outcome.remove();
      this.refresh();
    }
    await this.announce();
  }
  async announce() {
    await this.onChange();
    await this.report();
  }
  async report() {
    const { onStatus = showBadge } = this.options;
    await navigator.locks.request("maybeset.status", async () => onStatus(await this.status())).catch(console.error);
  }
};

// pkg/src/extension/checker.ts
var Checker = class {
  updater;
  passes = new SessionValue("passes");
  rules = currentBrowser() === "chrome" ? new Rules() : void 0;
  /** URLs that hit the filter and were then found to be safe, in the current version of the list. */
  falsePositives = /* @__PURE__ */ new Set();
  constructor(updater) {
    this.updater = updater;
    chrome.tabs.onRemoved.addListener(async (closed) => {
      await this.passes.change((passes = []) => passes.filter(({ tabId }) => tabId !== closed));
      await this.rules?.forgetTab(closed);
    });
  }
  /** Whether the local filter has `target`, and nothing allows it. It may be a false positive. */
  async isHit(target) {
    const { list, settings } = await this.updater.state;
    const { url } = target;
    if (!list.matches(url) || this.falsePositives.has(url) && !list.isExpired) return false;
    if (isAllowed(hostOf(url), settings) || await this.isAllowedPrivately(target)) return false;
    return !(await this.passes.get())?.some((pass) => covers(pass, target));
  }
  /** Whether `target` is in a private window, and on a site that the user has allowed there. */
  async isAllowedPrivately(target) {
    const { privateSites } = (await this.updater.state).settings;
    if (!isWithinAny(hostOf(target.url), privateSites)) return false;
    if (currentBrowser() === "chrome" || target.kind === "file") return true;
    return target.incognito ?? (await ifStillOpen(chrome.tabs.get(target.tabId)))?.incognito ?? false;
  }
  /** Whether `target` is a hit that a lookup does not find safe. An unconfirmed hit is blocked. */
  async shouldBlock(target) {
    return await this.isHit(target) && (await this.lookup(target.url)).verdict !== "safe";
  }
  /** Confirms a hit with the list's server, and updates the rules and false positives to match. */
  async lookup(url) {
    const { list } = await this.updater.state;
    const { version } = list;
    const lookup = await list.lookup(url);
    if (list.version !== version) this.updater.refresh();
    else if (lookup.verdict === "expired") this.updater.report();
    const host = hostOf(url);
    if (lookup.verdict === "listed") this.blockIfListedWhole(host).catch(console.error);
    if (lookup.verdict === "safe") {
      this.falsePositives.add(url);
      await this.rules?.unblock((blocked) => blocked === host).catch(console.error);
    }
    return lookup;
  }
  async pass(tabId, url) {
    await this.passes.change((passes = []) => [...passes, { tabId, url: withoutFragment(url) }]);
    await this.rules?.allowInTab(hostOf(url), tabId);
  }
  /** After the list or the settings change, drops the false positives and any outdated rules. */
  async dropOutdated() {
    this.falsePositives.clear();
    const state = await this.updater.state;
    await this.rules?.unblock((host) => !mayBlock(host, state));
    await this.overrideRules();
  }
  /** In Chrome's private windows, lets each tab load the sites that are allowed there. */
  async overrideRules() {
    if (!chrome.extension.inIncognitoContext) return;
    const tabIds = (await chrome.tabs.query({})).flatMap(({ id }) => id ?? []);
    await this.rules?.allowPrivately((await this.updater.state).settings.privateSites, tabIds);
  }
  async blockIfListedWhole(host) {
    if (!this.rules || !await (await this.updater.state).list.listsWholeHost(host)) return;
    if (mayBlock(host, await this.updater.state)) await this.rules.block(host);
  }
};
function covers(pass, target) {
  if (target.kind !== "file" && target.tabId !== pass.tabId) return false;
  if (target.kind === "subresource") return isWithin2(hostOf(target.url), hostOf(pass.url));
  return withoutFragment(target.url) === pass.url;
}
function mayBlock(host, { list, settings }) {
  if (host === hostOf(list.source.address)) return false;
  if (isAllowed(host, settings) || isWithinAny(host, settings.privateSites)) return false;
  return parseHost(host) === host && list.matchesWholeHost(host);
}

// pkg/src/extension/warner.ts
var UNLOAD_TIMEOUT_MILLISECONDS = 3e3;
var POLL_MILLISECONDS = 100;
var MAX_URL_LENGTH = 1e5;
var MAX_HOST_LENGTH = 253;
var Warner = class {
  page;
  /** For each tab that is navigating to a warning, the address of that warning. */
  destinations = /* @__PURE__ */ new Map();
  /** For each tab that still shows a listed page, the timer that will replace the tab. */
  deadlines = /* @__PURE__ */ new Map();
  /** The addresses of warnings shown in the last few seconds, so a download does not get a second one. */
  recent = /* @__PURE__ */ new Set();
  constructor(path) {
    this.page = chrome.runtime.getURL(path);
    chrome.webNavigation.onCommitted.addListener(({ tabId, url }) => {
      if (!url.startsWith(this.page)) return;
      this.remember(url);
      this.clearPending(tabId);
    });
    chrome.webNavigation.onErrorOccurred.addListener(({ tabId, url }) => {
      if (url === this.destinations.get(tabId)) this.destinations.delete(tabId);
    });
    chrome.tabs.onRemoved.addListener((tabId) => {
      this.clearPending(tabId);
      stepsBackIn(tabId).remove();
    });
  }
  /** Sends the tab to the warning, in place of a listed page that has not loaded yet. */
  warnBeforeLoad(tabId, url) {
    this.send(tabId, this.addressFor(url));
    stepsBackIn(tabId).set(1);
  }
  /**
   * Sends the tab to the warning from a listed page that has loaded. If the page blocks that navigation,
   * the tab is closed after a timeout, and the warning opens in a new tab.
   */
  async warnAfterLoad(tabId, url) {
    const address = this.addressFor(url);
    stepsBackIn(tabId).set(2);
    const tab = await ifStillOpen(chrome.tabs.get(tabId));
    if (!tab || tab.url === address) return;
    if (this.destinations.get(tabId) !== address) this.send(tabId, address);
    if (this.deadlines.has(tabId)) return;
    this.deadlines.set(
      tabId,
      setTimeout(() => replaceTab(tab, address), UNLOAD_TIMEOUT_MILLISECONDS)
    );
  }
  /** Call this once the tab has left the listed page, so that it is not closed. */
  keepTab(tabId) {
    clearTimeout(this.deadlines.get(tabId));
    this.deadlines.delete(tabId);
  }
  /** Opens the warning for a cancelled download in a new tab, unless another tab has just shown it. */
  async warnInNewTab(url) {
    const address = this.addressFor(url);
    while ([...this.destinations.values()].includes(address)) await delay(POLL_MILLISECONDS);
    if (this.recent.has(address)) return;
    this.remember(address);
    await chrome.tabs.create({ url: `${address}&file` });
  }
  /** How many steps back in the tab's history the last good page is, counting from the warning. */
  async stepsBack(tabId) {
    return await stepsBackIn(tabId).get() ?? 1;
  }
  send(tabId, address) {
    this.destinations.set(tabId, address);
    chrome.tabs.update(tabId, { url: address }).catch(() => this.clearPending(tabId));
  }
  clearPending(tabId) {
    this.keepTab(tabId);
    this.destinations.delete(tabId);
  }
  remember(address) {
    this.recent.add(address);
    delay(UNLOAD_TIMEOUT_MILLISECONDS).then(() => this.recent.delete(address));
  }
  /** The URL goes in the query, since a change of fragment would not reload an open warning page. */
  addressFor(url) {
    const subject = url.length <= MAX_URL_LENGTH ? { url } : { host: hostOf(url).slice(-MAX_HOST_LENGTH) };
    return `${this.page}?${new URLSearchParams(subject)}`;
  }
};
async function replaceTab({ id, windowId, index, active }, url) {
  await chrome.tabs.create({ url, windowId, index, active });
  await ifStillOpen(chrome.tabs.remove(id));
}
function stepsBackIn(tabId) {
  return new SessionValue(`stepsBack.${tabId}`);
}

// pkg/src/extension/documents.ts
var SCRIPTED_PAGE = /^(?:blob:|data:|filesystem:|about:blank)/;
function watchDocuments(checker, warner) {
  async function check(navigation) {
    const { url, tabId, frameId } = navigation;
    if (!isWebPage(url)) return;
    if (frameId === 0) {
      if (await checker.isHit({ kind: "page", url, tabId })) await warner.warnAfterLoad(tabId, url);
    } else if (await checker.shouldBlock({ kind: "subresource", url, tabId })) {
      await dropFrame(navigation);
    }
  }
  async function checkLeft({ url, tabId, frameId }) {
    if (frameId !== 0 || SCRIPTED_PAGE.test(url)) return;
    if (isWebPage(url) && await checker.isHit({ kind: "page", url, tabId })) return;
    warner.keepTab(tabId);
  }
  async function dropFrame({ tabId, frameId }) {
    const target = { tabId, frameIds: [frameId] };
    ifStillOpen(chrome.scripting.executeScript({ target, func: unload, injectImmediately: true }));
    await delay(UNLOAD_TIMEOUT_MILLISECONDS);
    const frame = await ifStillOpen(chrome.webNavigation.getFrame({ tabId, frameId }));
    if (!frame || frame.errorOccurred || frame.documentLifecycle === "prerender") return;
    const { url } = frame;
    if (await checker.shouldBlock({ kind: "subresource", url, tabId })) {
      await warner.warnAfterLoad(tabId, url);
    }
  }
  chrome.webNavigation.onCommitted.addListener(check);
  chrome.webNavigation.onCommitted.addListener(checkLeft);
  chrome.webNavigation.onHistoryStateUpdated.addListener(check);
  chrome.webNavigation.onErrorOccurred.addListener((failure) => {
    if (failure.frameId === 0 && failure.error === "net::ERR_BLOCKED_BY_CLIENT") check(failure);
  });
}
async function checkOpenTabs(checker, warner) {
  async function check({ id: tabId, url = "" }) {
    if (tabId === void 0 || !isWebPage(url)) return;
    if (await checker.shouldBlock({ kind: "page", url, tabId })) {
      await warner.warnAfterLoad(tabId, url);
    }
  }
  await Promise.all((await chrome.tabs.query({ discarded: false })).map(check));
}
function unload() {
  if (window === top) window.close();
  else location.replace("about:blank");
}

// pkg/src/extension/messages.ts
function answerPages(handlers) {
  chrome.runtime.onMessage.addListener((call, { url, tab }, respond) => {
    if (!call?.maybeset || !isOwn(url)) return false;
    const caller = { tabId: tab?.id ?? chrome.tabs.TAB_ID_NONE, isPrivate: call.isPrivate };
    handlers[call.maybeset](call.text, caller).then(
      (result) => respond({ result }),
      ({ code, message }) => respond({ error: { code, message } })
    );
    return true;
  });
}
async function ask(name, text = "") {
  const call = { maybeset: name, text, isPrivate: chrome.extension.inIncognitoContext };
  const { result, error } = await chrome.runtime.sendMessage(call);
  if (error) throw new MaybesetError(error.code, error.message);
  return result;
}

// pkg/src/extension/options.ts
var NAMES = [
  "list",
  "publicKey",
  "unsigned",
  "folderName",
  "snapshot",
  "warningPage",
  "editable",
  "onStatus"
];
function isText(value) {
  return typeof value === "string" && value.trim() !== "";
}
function checkSetup(options) {
  checkOptions(options, NAMES);
  const { list, publicKey, unsigned, folderName, snapshot } = options;
  const { warningPage = "", editable = false, onStatus } = options;
  if (list !== void 0) checkAddress(list);
  if (publicKey === void 0 !== (unsigned === true)) {
    const message = "give either publicKey, or unsigned: true for a list with no signature";
    throw new MaybesetError("INVALID_OPTION", message);
  }
  const keys2 = [publicKey].flat();
  if (publicKey !== void 0 && !(keys2.length > 0 && keys2.every(isText))) {
    const message = "publicKey must be the line that maybeset keygen printed, and not empty";
    throw new MaybesetError("INVALID_OPTION", message);
  }
  checkFolderName(folderName);
  if (snapshot !== void 0 && !(isText(snapshot) && list !== void 0)) {
    throw invalidOption("snapshot", "a path, and given with list", snapshot);
  }
  if (typeof warningPage !== "string") throw invalidOption("warningPage", "a path", warningPage);
  if (typeof editable !== "boolean") throw invalidOption("editable", "true or false", editable);
  functionOption("onStatus", onStatus);
  const granted = chrome.runtime.getManifest().permissions ?? [];
  const missing = PERMISSIONS[currentBrowser()].filter((name) => !granted.includes(name));
  if (missing.length > 0) {
    const message = `add ${missing.join(", ")} to "permissions" in manifest.json`;
    throw new MaybesetError("INVALID_OPTION", message);
  }
}

// pkg/src/extension/private-tabs.ts
function watchPrivateTabs(checker) {
  const reloaded = /* @__PURE__ */ new Set();
  chrome.tabs.onCreated.addListener(() => checker.overrideRules());
  chrome.webNavigation.onErrorOccurred.addListener(async ({ error, frameId, tabId, url }) => {
    if (frameId !== 0 || error !== "net::ERR_BLOCKED_BY_CLIENT") return;
    if (!await checker.isAllowedPrivately({ kind: "page", url, tabId })) return;
    if (reloaded.has(tabId)) return;
    reloaded.add(tabId);
    await checker.overrideRules();
    await ifStillOpen(chrome.tabs.reload(tabId));
  });
}

// pkg/src/extension/redirects.ts
var MAX_REDIRECTS = 1e3;
var Redirects = class {
  /** Maps each URL to the URL that last redirected to it. The oldest entry is first. */
  sources = /* @__PURE__ */ new Map();
  constructor() {
    chrome.webRequest.onBeforeRedirect.addListener(
      ({ url, redirectUrl }) => this.add(url, redirectUrl),
      { urls: ORIGINS, types: ["main_frame", "sub_frame", "other"] }
    );
  }
  /** The redirect chain from `first` to `last`, including both, in reverse order. */
  between(first, last) {
    const hops = /* @__PURE__ */ new Set([last]);
    for (const hop of hops) if (hop !== first) hops.add(this.sources.get(hop) ?? first);
    return [...hops.add(first)];
  }
  add(source, target) {
    this.sources.delete(target);
    this.sources.set(target, source);
    const [oldest = ""] = this.sources.keys();
    if (this.sources.size > MAX_REDIRECTS) this.sources.delete(oldest);
  }
};

// pkg/src/extension/requests.ts
var NO_SUGGESTION = { filename: "..", conflictAction: "uniquify" };
function holdRequests(checker, warner) {
  async function hold(request) {
    const { url, tabId, incognito } = request;
    const kind = request.type === "main_frame" ? "page" : "subresource";
    if (isOwnFetch(request) || !await checker.shouldBlock({ kind, url, tabId, incognito }))
      return {};
    if (kind === "page" && tabId >= 0) warner.warnBeforeLoad(tabId, url);
    return { cancel: true };
  }
  chrome.webRequest.onBeforeRequest.addListener(hold, { urls: ORIGINS }, ["blocking"]);
}
function watchRequests(checker, warner) {
  async function check(request) {
    const { url, tabId } = request;
    if (isVisit(request)) {
      if (await checker.isHit({ kind: "page", url, tabId })) warner.warnBeforeLoad(tabId, url);
    } else if (!isOwnFetch(request)) {
      await checker.shouldBlock({ kind: "subresource", url, tabId });
    }
  }
  chrome.webRequest.onBeforeRequest.addListener(check, { urls: ORIGINS });
}
function holdDownloads(checker, warner) {
  const redirects = new Redirects();
  async function check({ id, url, finalUrl }, release) {
    const hops = redirects.between(url, finalUrl);
    const verdicts = await Promise.all(
      hops.map((url2) => checker.shouldBlock({ kind: "file", url: url2 }))
    );
    const listed = hops.find((_, index) => verdicts[index]);
    if (listed === void 0) return release();
    await chrome.downloads.cancel(id);
    await warner.warnInNewTab(listed);
  }
  const { onDeterminingFilename } = chrome.downloads;
  onDeterminingFilename.addListener((item, suggest) => {
    check(item, () => suggest(NO_SUGGESTION));
    return true;
  });
}
function isOwnFetch({ type, initiator, originUrl }) {
  return type === "xmlhttprequest" && isOwn(initiator ?? originUrl);
}
function isVisit({ type, tabId, documentId, documentLifecycle }) {
  return type === "main_frame" && tabId >= 0 && !documentId && documentLifecycle !== "prerender";
}

// pkg/src/extension/guard.ts
function startGuard(options) {
  checkSetup(options);
  const updater = new Updater(options, async () => {
    await checker.dropOutdated();
    if (!(await updater.state).list.isExpired) await checkOpenTabs(checker, warner);
  });
  const checker = new Checker(updater);
  const warner = new Warner(options.warningPage ?? "warning.html");
  watchDocuments(checker, warner);
  if (currentBrowser() === "firefox") {
    holdRequests(checker, warner);
  } else {
    watchRequests(checker, warner);
    holdDownloads(checker, warner);
    if (chrome.extension.inIncognitoContext) watchPrivateTabs(checker);
  }
  answerPages({
    status: (_, { isPrivate }) => updater.status(isPrivate),
    refresh: () => updater.refresh(),
    setAddress: (address) => updater.setAddress(address),
    allowSite: (site, { isPrivate }) => updater.setSite(site, true, isPrivate),
    disallowSite: (site, { isPrivate }) => updater.setSite(site, false, isPrivate),
    lookup: (url) => checker.lookup(url),
    pass: (url, { tabId }) => checker.pass(tabId, url),
    stepsBack: (_, { tabId }) => warner.stepsBack(tabId)
  });
}

// pkg/src/extension/popup.ts
function getStatus() {
  return ask("status");
}
async function refreshList() {
  await ask("refresh");
}
async function allowSite(site) {
  await ask("allowSite", site);
}
async function disallowSite(site) {
  await ask("disallowSite", site);
}
async function setListAddress(address) {
  await ask("setAddress", address.trim());
}

// pkg/src/extension/warning.ts
function readWarning() {
  if (window !== top) throw new MaybesetError("INVALID_OPTION", "a warning cannot be in a frame");
  const query = new URLSearchParams(location.search);
  const url = query.get("url") ?? "";
  const site = query.get("host") ?? hostOf(url);
  const canProceed = isWebPage(url);
  async function open(permission) {
    await permission;
    if (canProceed) location.replace(url);
  }
  async function confirm() {
    if (!url) return { verdict: "unconfirmed", lists: [], matched: void 0, stale: false };
    const lookup = await ask("lookup", url);
    if (lookup.verdict === "safe") await open();
    return lookup;
  }
  return {
    url: url.replace(/^(\w+:\/\/)[^/?#]*@/, "$1") || void 0,
    site,
    isFile: query.has("file"),
    canProceed,
    lookup: confirm(),
    goBack,
    proceed: async () => canProceed ? open(ask("pass", url)) : void 0,
    allowSite: () => open(ask("allowSite", site))
  };
}
async function goBack() {
  const steps = await ask("stepsBack");
  if (history.length > steps) return history.go(-steps);
  const [tab, tabs] = await Promise.all([
    chrome.tabs.getCurrent(),
    chrome.tabs.query({ currentWindow: true })
  ]);
  if (tab?.id !== void 0 && tabs.length > 1) await chrome.tabs.remove(tab.id);
  else location.replace("about:blank");
}
export {
  allowSite,
  disallowSite,
  getStatus,
  readWarning,
  refreshList,
  setListAddress,
  startGuard
};
