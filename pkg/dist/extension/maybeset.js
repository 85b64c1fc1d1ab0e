// maybeset/extension, under the MIT or the Apache-2.0 licence.
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// pkg/dist/esm/published/platform.js
var platform_exports = {};
__export(platform_exports, {
  builtin: () => builtin2,
  default: () => platform_default
});
var builtin2, platform_default;
var init_platform = __esm({
  "pkg/dist/esm/published/platform.js"() {
    "use strict";
    builtin2 = ((name) => process.getBuiltinModule(name));
    platform_default = { retry: { rename: () => builtin2("fs/promises").rename } };
  }
});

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
      (scheme) => ruleFor("block", host, { urlFilter: `|${scheme}://${host}^` })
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
    return edit("Session", () => ({ add: [ruleFor("allow", site, { tabIds: [tabId] })] }));
  }
  forgetTab(tabId) {
    return edit("Session", (rules) => ({
      remove: rules.filter(({ condition }) => condition.tabIds?.includes(tabId))
    }));
  }
};
function ruleFor(type, host, condition) {
  const resourceTypes = Object.values(chrome.declarativeNetRequest.ResourceType);
  return { action: { type }, condition: { ...condition, requestDomains: [host], resourceTypes } };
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
    if (!Array.isArray(thrown)) throw thrown;
    const [code, template, subject, option] = thrown.slice(0, 4).map(decode);
    const values = { subject, expected: inWords(thrown[4]), actual: inWords(thrown[5]) };
    const reword = (option2) => template.replace(/{(\w+)}/g, (_, part) => ({ ...values, option: option2 })[part]);
    const error = option ? optionError(code, optionInJavaScript(option), reword) : new MaybesetError(code, reword(""));
    throw Object.defineProperty(error, "values", { value: values });
  }
}
function inWords([integer, float, isSize, kind]) {
  return isSize ? sizeInWords(Number(integer)) : decode(kind) || `${integer || float}`;
}
function optionInJavaScript(inRust) {
  if (inRust === "rate") return "falsePositiveRate";
  return inRust.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

// pkg/src/extension/diagnosis.ts
async function statusOf({ source, ...settings }, { client }, outcome) {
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
    expired: isExpired,
    futureDate: info?.stale && !isExpired,
    updateRefused: code === "UNTRUSTED",
    updateFailed: message && code !== "UNTRUSTED",
    badPolicy: settings.ignoredSites.length
  };
  const problems = Object.keys(found).filter((problem) => found[problem]);
  const holdsRequests = currentBrowser() === "firefox";
  return { ...settings, problems, error: message, list, address, holdsRequests };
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
  await receive({ append: (piece) => void pieces.push(piece) }, url, init, limit, request);
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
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
      const isText = /text|json|xml/.test(`${response.headers?.get("content-type")}`);
      if (isText && body) excerpt = await excerptOf(body, url);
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
    const message = `cannot fetch ${url} (${cause})`.replace(/(\/\/)[^\s/]*@|[?#]\S*/g, "$1");
    throw new MaybesetError("FETCH_FAILED", `${message} ${excerpt}`.trim(), { cause, status });
  } finally {
    body?.cancel().catch(() => {
    });
  }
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

// pkg/src/generated/blocklist-reader.binary.js
var binary = '- .---._`/W\r0,,,-\r/,,-\r/,,.,\r.,-\r.,.,\r1,,,,-\r0,,,.,\r3,,,,,,-\r/,+-\r-0,,,\r--\r-.,\r.,.)\r0,,+-\r2,,,,,.,\r2,,,,,-\r1,,,,.,\r/,,0,,,\r.,0,,,\r7,,,,,,,,.\r2+),,,.\r/,,.\r4,,))+,,.\r1,,+,.,\r/,+.,\r0,,+.+\r0,,+.,\r1,+,,.,\r/,+.+\r3,,,+,,-\r3,,,),,-\r3,,,*,,-\r3,,,,,,.,\r2,,*,,-\r2,,),,-\r2,,+,,-\r2,,*,,.,\r2,,+,,.,\r2,,),,.,\r0,,,/,,\r.,.\r-/,,/`21"/\f]-@1"/\f^^-A1"/\f^_-B1"/\f`-C1"/\fa-70"!4.-/2-D/3-2.E/F.G3-/8-/.-194.0.:92---4.;H.-14-1/-:<0-423--22IJKL<11150-0/35/.300...5=.M-0;.=>>NOPQRS?T?03.1/0-U.-87/16/.cc-_1520.->3F0,.n_-_-_m-8,-n_)_H_m-8,-n_E_I_m-84_Z.A3&/-9\x1B\x1B-<\f\f!\f\x1B0.B\f\f\x1B !\x1B\f!\x1B!0/B\f\f$\x1B\x1B\f%!\x1B ..0Q^^f-10Q^^e-w0Q^^a-0Q^^`-R0Q^^^_-L0Q^^^^- 0Q^^]-9/Qf-E/Qe-/Qd-/Qc-/Qb-/Qa-!/Q^_-#/Q^^-6h.-n.8b|v7"d\rd\r\rd\v\v\v\vg\bdgmdddggogmdmpddqd\v\vmdk\f$9.A7_2_T/!_ad/S,3+P-n_}.O3Q-M3n_=.M/M0=4M3U/_A.N7/mM3U/_=.O/n_._-_-_-%s1mM-n.g--M-M7c/19.8M3M3U/_U.c/UM3M3V/_M.d/MM3M3V/_E.d/EM3M7c/AM3M/c/=/m/m/m/m/m/mM.U/_/1mM3U/EO?:.8M3n-h.!M3o1d/9.8M.n_m/NCM3n_q.N>M3o1d/_M.M3o-d/_E.M3o_-_-_-_-=d/_=.M3M.n_/c/_U.M3n_._-_-_-%c/}M3n_-NAM3n_m.N<M3n_	-NDM7M?=aN0M.U/_	/NFM.U/_\r/OG_ZN[n_._-_-_-%N4n_._-_-_-%N=n.N//m/m/,0m/m/mMG/,M/M:rO/1mn.N:n-N9n.9.8M0r:.M?M7M?M0n.={O0v:.M?M0O9n_*.x:.M0M78M9o-=@OYo._2o_B_%_V_\'_D_d_\v_H_K,+OZoM_5M[+oM_5_TO8z:/o.MZoG_5_3o.MZoA_5_3_1MFM8n0!V0-o,_2_0}r:/M3n_=.MYo_B_%_V_\'_D_d_\v_H_K,+=>O8r:.M8908M3U/_Q.N/M3U/_M.N8M3U/_I.N9M3n_}-=yM=n_/_-_-_-%{1mM=M6n.n.=l8M3U/_=.M3U/_A.n.n.=lM9n_-_-_-_-%t:1M8N6958M=n_._-_-_-%s1mM3n_e.M3n===M3U/_i.N6M3U/_e.O=n_._-_-_-%s1mM3n_}-=y918M3U/_m.N58M3n_=.MYM6M5=ZO81mM89/8M9r:-/,M4n_._-_-_-%s1mM3n_e.M3U/QM3U/U=TM3U/_i.O;M3U/_e.O4n_._-_-_-%s:0GM3M<V/5d0_-.M3M<V/-d0%M3n_}-=yMAM3V0_-.d/5MAM3V0%d/-M3M;c/M3M4c/}M3U/	NH8MHn_-_-_-_-%s1mn.N8MD9.8M3U/O8M3U/t1mn/N8M3n_}-9.8n/n.M;M3U/\rM8=\x7FO9HN8M3n_}-MDM9H8N9M9M8n9NB0mM9MBs:.0m/mM9n1U/-N@M5M9n5U/-O8v:-M@M6M5M8M8=\x7F:-MBM9n9O9t:.9088M9n9N9M3n_=.MYM@M8=ZO8r:-88M88N.M3n_}-=yM=n_/_-_-_-%{1mM=M6n.n.=l8M.N68M3U/_=.M3U/_A.n.n.=lM3U/_I.M3U/_M.n1n1=l918M3M/c/mM3M8c/iM3M9c/eM/1mM3n_=.M3n===M3U/_A.N6/m/m/mM3U/_=.O5n_._-_-_-%s:-M3M3V/_M.d/\rM3M3V/_E.d/M3M6c/M3M5c/}M3n-c/yM3o_-_-_-_-_m-d/qM/n/!N0M8N/0mM0r:0M3n5MCM/U/-=jM3n_=.O6M3U/5M3U/9=fM0n1N0M/n1N/M3U/_A.r:-8M6M3U/QM3U/U=TM3U/_A.N6/mM3U/_=.O/n_._-_-_-%s:-M3M3V/_E.d/_m.M3M3V/_M.d/_u.M3M6c/_i.M3M/c/_e.n9N4/,M>M3U/_q.n_-_-_-_-%s:-GM3U/_m.O/M3U/_y.t1mnEN4M3n_e.9.8nEn9M6M3U/_u.M/=\x7FO/HN4M3n_e.M>M/H8n1N:M?n/N;n-N/0mM3M:V/-d/_M.M3M?c/_I.M3M7c/_E.M3n/c/_A.M3n_f_=_m-c/_=.M3n_%-M3n_=.n0=UM3U/)N0/m/m/mM3U/%O=n_-_-_-_-%s1mM0N69.8M3U/_-.NAM/M3U/qt:/n1M/M/n1zHN/M3n_=.=eM3U/_=.O6n_-_-_-_-%t1mM/M3U/qM3U/yO<z:/M3M3n_q-M<M/n1nE=^^M3U/-n_._-_-_-%s:/M6M3U/_A.n.n.=l8P-nmO.Q-M.o_-_-_-_-=d/YM.o_^_-_-_-=d/QM.n_%_:_m-c/MM.n4g-eM.n.g-=M.n-c/aM.n_]_;_m-V0-d0-M.n_e_;_m-V0-d05M.M/nE_Zd0EM.=N6M.nmQ-M=M0n.n.=l8M3n_e.N0n-N/0mM0U/-O.n_-_-_-_-%t1mM.M0n1U/-n.n.=l8M/n.N.n.N/M>N0M.r:-8908M6M3U/_A.n.n.=lM3U/yO/M3U/qt:-P-n=O6Q-M6n5M3n_q-O<M<U/-n.n1nE=WM6U/5O<n_._-_-_-%t1mM6U/9GM<=-8M6n=Q-8M3U/uM/nEO6M;c/AM6M;c/=M6n/c/9M6MAc/5M6M0c/1M6M=c/-M3M/n.O/c/yM:n9N:M4n9O4:-8M3n_e.N0n-N/9/8M3n_q-O.U/1O/M.U/5=M.U/-M/n1nE=lM5n_-_-_-_-%s:-M3U/}M3U/n.n.=l8M9M8n1n1=l9380mM0U/-O6n_-_-_-_-%t1mM6M0n1U/-n.n.=l8M/n.N6n.N/M>N0M6r:-88M3MCc/_=.M3M3n_q-c/_I.M3M3n_}-c/_E.M3M3n=c/_A.n-N/M3neO8U/5O51m/mM3n_=.N;M8U/1O>N60mM/n.N0M;M6U/-=?r1mM0M5v1mM6n1N6M/n, M5N00mM;M6U/-=?1mM>M/n/!M6U/-c/-M/n.N/8M6n1N6M0n.O0:-88M8M/c/59/8M6n1N6M0O/M5t:-888M3U/uM3U/y=M3U/qM3U/un1nE=lM3U/}O/n_-_-_-_-%t1mM/M3U/n.n.=l8M3U/m:/M3U/eN9M3U/iN88M3n-h.!M3o1d/M9M8n1n1=l8n-N4n1N69.8M3n_-N=M3neN?M3U/QN/M3U/UN8n-N5n-N0n-N6P-n_-2O4Q-M4n-c/YM4o_-_-_-_-_m-d/QM4n_._+0h.]M4n_-M/M8=TM4U/	N//m/m/,M4U/O8n_._-_-_-%s1mM=n_-_-_-_-%c/-M=M/c/1M?U/1N8n19.8n9N5M4M4V/\rd/iM4M4V/d/qM4M/c/eM4M8c/a/,M4nmO>M4U/mn_-_-_-_-%s:-GM4U/iO5M4U/ut1mnEN5M4na9.8nEn9M/M4U/qM5=\x7FO/HN5M4naM>M/H8N;M5M;NDM?U/1O8M?U/5n/!NA0m/mM4n_-M;U/1M;U/5=\\M4U/	N/M4U/O5n_-_-_-_-%s1mM=n_-_-_-_-%c/-M=M/c/19.8M;n9N9M4M4U/\rc/M4M/c/}M4M5c/yn-N<M4n_-n-n_-1_)8-M8N/0m/m/m/m/m/m/mM/MAt1m0mM4nEMCM/U/-=jM4n_1O7M4U/EM4U/I=fM/n1N/M4Z-_*1O5n7n_,.n0z:/M7M4n_y-M;n.M5!n_._4.rM5n;xHO7U/1M7U/5=Cn-M5n<tH:/M/MAt:-88M4M<M4Z-]g-]n-N5M4Z-^^N:0mM4n_-M5n_,.O5n.!N/0mM5O7n5s:0M5n.N5M/Z--N<M/n/N/M<:-8M7n4x:/M:n+M7$N:9-8-8M4U/_1NBn.N:M4n_-M4Z-_)1n.!N7M5n0;800111.1110/18M4M:g-^^M8N5/m0m/mM5MAt1m0mM4n=MCM5U/-=jM4n_1O7M4U/=M4U/A=f/mM4Z-_*1O/n7n_,.n1|1mM7M4n_y-M;n.M/!n_._4.rM/n;xHO7U/1M7U/5=Cr:.8M/n;n5sM/n:zn-n.M/!O7n_E_\r-H:-M4n_-M4Z-_)1n.!O<Z--NBn-N:/mM/n;x:-M7n_q_}-r1mM/1mM7n_-_4.r:/938M4U/_1M<Z-.z:/n-N/928n.N:8M:MB|:08M5n1O5MAt:-88M4U/yM4U/}n.n.=lM9O;MDt:6M4naN/n-N5988M5n1N5M4M4Z-_)1g-_1M4M4V/_!1d0_\r1M4M4V/_1d0_1M4\\._+1N</m/mM4U/QM6s1mn1M6M6n1zHN7M4n_1=eM4U/_1O:n_-_-_-_-%s:1M6M0M7v1mM4n5M4nQM0M7n1nA=^^M4U/5n_._-_-_-%t:0M4U/QN6M4U/YN08M:M4U/_1n.n.=lM0M6t:.P-n=O0Q-M0n5M4nQO7M7U/-n.n1nA=WM0U/5O7n_._-_-_-%t1mM0U/9GM7=-8M0n=Q-8M6N08M4U/UM0nAO6M4V0_1d/-M6M4V0_\r1d/5M6M4Z-_1g-=M6M<h.?M6M/g->M4M0n.O0c/YM0N69.88M:M4U/_1n.n.=l8P-nmO/Q-M/o_-_-_-_-=d/YM/o_^_-_-_-=d/QM/n_%_:_m-c/MM/n4g-eM/n.g-=M/n-c/aM/n_]_;_m-V0-d0-M/n_e_;_m-V0-d05M/M7nA_Zd0EM/=N0M/nmQ-M=n_-_-_-_-%c/-M=M0c/1M4U/yM4U/}n.n.=l928M7M7Z-.O7MBn_,.O:M7M:xHg-.9/8n/N:8M7M7Z--O7M:M7M:xHg--8M<M5n6sN<9-8-88M4naN/n-N50mM/U/-O0n_-_-_-_-%t1mM0M/n1U/-n.n.=l8M5n.N0n.N5M>N/M0r:-8M4U/QN5M4U/U8N/M5M/n1nA=l9.80mM/U/-O0n_-_-_-_-%t1mM0M/n1U/-n.n.=l8M5n.N0n.N5M>N/M0r:-8M=M4V/Yd/5M=M4V/Qd/-8M?U/-M8n1n1=lM4n_-2Q-M3U/N6M3U/O4n_-_-_-_-%s:.8M-/,/m/m/m/mM3V/O\\o_-_-_-_-=_0}1mM3M.Z-_/0ONg-^_M3M.Z-_10OOg-aM3M.\\._-0OAh.]M3M.U/_)/O/c/YM3M.Z-_00M\\oU_5_Tn, O8g-`M.V0_M/N]M3n_._-_-_-%c/}/mM3U/AO<M3U/EOC=aO9r:-M3n_	-NGM/MArNPM3n_-.NQM3n_-NHM3n_E.NJn_._-_-_-%ND0mMCM<MCM9n.={O9vMCM9O?MNxO0:./m/mM.n-M9M<O/M?M]=@O[=B1mM3n-h._Q.M3n.c/_M.M3n_^_=_m-c/_I.M3M?c/_E.M3M/c/_A.M3n-c/_=.M3n_e.M1M3n_=.M2>--M3Z-_e.:.M3Z-_f.:48n-M/M0HNBM81mM[o___~__$_@__7D)NYM8N00mM.n/MYM0O/_Zo_B_%_V_\'_D_d_\v_H_K,+)OZoK_5MZ_2o_f_x_@__~__>_Y_l,+OZoH_5MZ_2o__P_q_F_^_d_?__A,+OZoL_5MZ_2=B1mM3n.g-_R.M3M/n.g-_Q.M3n.c/_M.M3n_^_=_m-c/_I.M3M?c/_E.M3MBc/_A.M3n-c/_=.M3n_e.M1M3n_=.M2>--M3Z-_e.:0M3Z-_f.:68M0n.M0O0n_,.:-88MP:.M.n.M[=Br:./,MDn_._-_-_-%s1mM3n_=.M3U/QM3U/U=TM3U/_A.N@M3U/_=.ODn_._-_-_-%s:7M3MJV/5d0M3MJV/-d0M3n_}-=yMHM3V0d/5MHM3V0d/-M3M@c/M3MDc/}M3U/	NR8MRn_-_-_-_-%s1mn9N0MG9.8M3U/O/M3U/t1mnEN0M3n_}-9.8nEn9M@M3U/\rM/=\x7FO/HN0M3n_}-MGM/H8N;M[o__\r_T__\f_	_&_\x1B_%-)OYoK_5MY_2o_f_x_@__~__>_Y_l,+OYoH_5MY_2o__P_q_F_^_d_?__A,+OYoL_5MY_2NZM[o_n_D_/_>_e_\x07__YR*OYoK_5MY_2o_f_x_@__~__>_Y_l,+OYoH_5MY_2o__P_q_F_^_d_?__A,+OYoL_5MY_2N^^M0M;NS/m0mM;O>U/1N7M;U/5NKM.n.M^^=BNTM3n_-_-_15c/_-.M;n9N;n-N00mM3M0n.OUc/%/mM3nYMQM0n.!O/Z--OFn.!\\.-OLr:-M/Z-.NVMLn.O/MKM/MKvHN//mMFr1mn_-_-_-_-%N:M7N59.8M3n_=.M7M/=\\M3U/_A.N5M3U/_=.O:n_-_-_-_-%s:1M3U/_E.N/8M3n-c/_U.M3n-c/_E.M3MFn._Zo_B_%_V_\'_D_d_\v_H_K,+M[)OYoK_5MY_2o_f_x_@__~__>_Y_l,+OYoH_5MY_2o__P_q_F_^_d_?__A,+OYoL_5MY_2OYd0_M.M3MYd0_=.M/n/|1mn.N0n-N=0m/m/m/mM/MFM5M/M0M=n.=YO0n.OIx1mM/M0v:.M5MIZ--NIM0MLx:0MTMIn\\tOEr:0M0M3n_=.OWn5nEMEHOXU/-OMv:/n-n=MEHMWOEM5MMM0MMMEV0-=@OYd0-MXM0c/-M.n/MY=Br:0M3MVg-_z.M3n-g-_y.M3M0c/_u.M3M5c/_q.M3M?c/_m.M3MBc/_i.M3n-c/_e.M3n_q-M1M3n_e.M2>--/mM3Z-qOE1mM3U/uN@9.8M3Z-rn.t:18M:n_-_-_-_-%t1mM:M5n.n.=l8ME:?9=8-8-8-8M=MInlsN=M/M0x:-88M:n_-_-_-_-%s:-M:M5n.n.=l8n.N0MUn/t:-8/mMAr:-M>U/1N5M>U/5N>M.n.MZ=Br:-n-N0MZNY0mM>M0O/s:.M/n.N0/mM.n.MYnMn-M/M5Z--O7n_n-n_,.nGvHM7_Zo_,._0o_B_%_V_\'_D_d_\v_H_K,+)o__4__2__u_N__-*OYoK_5MY_2o_f_x_@__~__>_Y_l,+OYoH_5MY_2o__P_q_F_^_d_?__A,+OYoL_5MY_2OY=Br:-M.n/MY=Br:-M/M>v1mM3n_=.M5M0=\\M3U/_A.N/M3U/_=.O7n_-_-_-_-%s1mM/N@9<8M3U/_E.N:M3n_-7h._Q.M3M:c/_M.M3M/c/_I.M3M?c/_E.M3MBc/_A.M3n-c/_=.M3n_e.M1M3n_=.M2>--M3Z-_e.n.s1mM3U/_i.N@M7M/n.n.=l9<8M3Z-_f.N:M7M/n.n.=lM:r:.998-8M0MAt:-88M;MSt:-89/8M5N@958M3U/_i.N@948M9:-88/mMOn.r:-M3n_%-M<MC=;M3Z-%n.t:-M3Y-_6.O0n-u:-M3n_&-N70mM3n_=.N5n-N@n-N8P-n]O>Q-M>n;n-nO_)8-M0n.O0N;0mM0N/M@n<z1mM7M@Z--n_-_+0n5M;n_,.O/M/n5|H#N/8M>n;O9M8M/n<n5!M/n_.n1#=`h--M;n_,.O/n5O;n-M/M;|HN;M@n.N@M8n/O/N8M/nOt:-8M5M9nO_)7--M>n]Q-M.n/M5nOM]=@=B1mM3n_-Ih._y.M3n.c/_u.M3n_^_=_m-c/_q.M3nOc/_m.M3n-c/_e.M3M5c/_i.M3n_q-M1M3n_e.M2>--M3Z-q:3M3Z-r:28M0_mO0n-{:-88M3n_}-=yM\\_TO.r:.M.nAN0M3n_A.N/n-N9M-/,0mM6M9O.n>Z--O5n<s:0M.n?\\.-N8M/M.Z-=g-=M/M.V/5d/5M/M.V/-d/-M3M8h._S.M3M5g-_R.M3n.c/_=.M3n_e.M1M3n_=.M2>--M3Z-_e.1mM-M3U/_i.c/1n.9/8M3Z-_f.r1mM0M9nAO9t:.9188M-n.g-.n-8g--M4M6n1nA=l948M-n-g-.n-918M4M6n1nA=lM-n-h.-M3U/=O-n_-_-_-_-%s:3M-M3U/An.n.=l938M3n_}-=yM-n.g-.n-9/8M3U/uN@8M3n_}-=yM-M@c/1n.8g--M4M6n1nA=l9.8M-n.g--M-M6c/18M3U/=O-n_-_-_-_-%s:-M-M3U/An.n.=l8M3n_}.Q-8_]M/K,4+P-n_4O/Q-M/n-g-mM/n-c/iM/n-c/aM/M.V/-d0UM/M.U/5O.c/]M/M.c/eM/n_u-M/nUO.n1n/=<M.M.o5=nOQo_._-_-_-_-_-_-_%ln_;_4_m-n1=hM.M.o.=n_TO=n_,.n1vn_7_4_m-n1=hM.o.=nNNM.o/=nNOM.o/=nNRM=n/1mM.o/=nNMM.o.=nNPM.M.o.=n_Tn_,.O.n/vn_7_4_m-n1=hM.n.sNEMM_TNFMP_TND8M/o1d/_u1M/o-d/_m1M/o_-_-_-_-=d/_e1/,/m/m/m/m/m/m/m/mM/nUo1=n_TO?1mM/n_q1N:n1N10mM/nUO.o.=nNPM.o.=nNSM.o.=nNMM/n_%2M.M.o/=no_,_,0_0MMo_,._0)=QM/U/iN.M/n-c/iM/U/_)2N7M.:2/m/m/m/m/mM/U/_-3O.MM_TO@n_,.O6|1mMP_TN<n;MS_Tn_,.O1M1n;|HN9M.M6N8M6M7N5n-N4M1n:x:2M9n7n_,.n1|1mM.M6s:3M5Z--n\\s:1938M/n_\r-M5M8=GM/U/O0r:2M/U/N1M/U/N;M/U/\rN3M/Z-NAM8N.M5N20mM.1mM2Z--OBnMn_,.n_\v-x:4M.n.N.M2n.N2MBn_\b-n_,.n_.v:.9488MAr:.n-N.0mM.M3Z--nWt1mM0M.n.O.t:.9188M3M.n.O.N3M0M.N09.8-8n-N20mM2n.:./mM0r1mn.N2n-N0n-N.9.8n-N./m0mM.M3Z--nWs:.n.N2M0M.n.O.t:-8M0N.9.8M3M.n.O2N3M0M2N0n-N28M.n_,.z:-8908M1r:-n-N.0mM.M;Z--nMt1mM1M.n.O.t:.9/88M;M.n.O.N0M1M.N30mM3r:/n-N./m/m0mM.M0Z--O2nMs:.M3M.n.O.t:-8M0N1M3N.9.8M0M.n.O4N1M3M4N38/m/mM.n1s1mM0Z--O.n_-t:.n-N4M0Z-.n_-t:3M0Z-/n_ -t:3M0Z-0O.n_!-tN4M2nMt:/M1N0M.n_!-s:09/8M.n/v:1M0Z--N.8M.n_,.O.njtN4M2nMt:-M1N0M.njs:.88M4:.8M>r1mn.N49/8M/nMM/n_e1M>n.=jM/n_\r-M/U/MM/U/Q=fn-N.n-M6N2M6M7n.N4M/U/O1M/U/\rn.N;/m/,/m0mM.M1r:.M.M2s1mn.N.918M.M4N3M.M;N0M.n.N.M0Z--O0M3Z--O3s:-8M0M3xM0M3v9.8n,n-M1M6tH8O.:-M/Z-O.M<n_,.O1t1mM.M1xM.M1vN.9.8M9M/Z-O.t1mM.M9xM.M9vN.9.8M/U/M5M/U/O.M8M.M8vH=\x7FO1M.M8M1HO.n-wM.n-uN.8M.n-uN49.8n-N48M/nUM4n_4_>_m-n3=hM/M@g-_{4M/M9g-_z4M/M<g-_y4M/M8c/!M/M5c/M/M6c/M/M7c/M/n0c/M/M/n_y4c/\rM/U/_m1N3M/n_e1M/n_\r-n0=iO.:1M/U/_m1N2/mM/U/_y1O.M/U/_q1t:-n1M.M.n1zHN1M/n_3=eM/U/_3O0n_-_-_-_-%s:1M/nEM:M.M1n1n5=^^M/U/En_._-_-_-%t:0M/U/_y1N.M/U/_q1N1M0M/U/_	3n.n.=lM.M1t:-P-n=O.Q-M.n5M:M:U/-n.n1n5=WM.U/5O0n_._-_-_-%t1mM.U/9GM0=-8M.n=Q-M1N.8M/U/_u1O1M.n0!O0M2c/1M0M3c/-M/M.n.O>c/_y1M/U/_%2M7n.n.=lMCn.OCM?t:-88M/U/_u1N5M/U/_q1N4M/U/_i1N8M/U/_e1N9M/U/_y1O3:1n-N0928M0M/U/_	3n.n.=l8M1=tN.8M/U/_u1N18M/U/_%2M7n.n.=lM/U/_e1M/U/_i1n.n.=lM/U/_q1M1n1n5=l9/8n-N0n-N.0mM/n=M/n_e1M.=jM/n_\r-M/U/=M/U/A=fM/U/M0N0M3M.n.O.t:-88M/M0c/_i4M/n_\r-O1M0n.=XM/U/N./mM/U/\rO0n_-_-_-_-%t1mM/M/U/c/_u4M/M.c/_q4M/M0c/_m4M/nbc/_4M/n_o_=_m-c/_4M/o.d/_y4n-N.M/n-h._	4M/M/n_i4c/M/M/n_m4c/\rM/n_y4M1n.=J/mM3r:-0mM/n5M/n_e1M.=jM/n_%2O1M/U/5M/U/9=fM/Z-_63n<s:.M/M/n_i4c/M/M/n_m4c/\rM1M/n_\r-n/=JM3M.n.O.t:-88M/n_\r-N.P-n=O0Q-/m/m/m/,M3r1mn5N1n-9.8n5M3n0!O2=HO1r:.M21mM1n-M2_)8-8M38N2M0n1=eM0U/1O6n_-_-_-_-%t:.M2M1n5n5=l8M3=tN1M.n_-_-_-_-%c/-M.M1c/19.8M6M0U/5n.n.=lM.M2c/5M.M1c/1M.M2c/-8M0n=Q-/,M/U/O6M/U/\rO:n_-_-_-_-%s:-GM/U/N;M.M3=[M/U/N7M/U/\rO>n_-_-_-_-%s1mM:M6n5n5=lM79.8M/U/N?M/n_\r-M3=[M/U/N<M/U/\rOAn_-_-_-_-%t:/M>M7n1n1=lM:M6n5n5=lM<8N.M/U/_m4M/U/_q4n.n.=l8M9M8n.n.=lM4M5n1n5=l9.8M=n.NBMN_TNCMO_TNGMR_TNHM/U/N=M3_ZNMM/n_-NIn-N1n-N0/m/m/m/m0m/m/mM0M3v1m0mM/M/n_e1M0=jM/n_\r-M/U/-M/U/1=fM0n.N0M/\\.NJM/Z-N2M/U/N5M/U/\rN4/m/mM/U/O@M/Z-OKM/U/OLn.t:-M5Z--n\\t:-M2n0s:.8M2n<t:08M1n.N1M0M3t:-88M/U/_m4M/U/_q4n.n.=lM/M/V/_m1d0_U1M/M/V/_u1d0_]1M9n_-_-_-_-%t:.M8N.948M1n.N.M/MJh._3M/M2g-_3M/MKg-_3M/MLc/_3M/M5c/_\r3M/M@c/_	3M/M4c/_3M/M4M@o-=@ONo_B_%_V_\'_D_d_\v_H_K,+d0_4M/n_,.g-_\r4M/M/n_\r4c/M/M/n_i4c/M/M/n_m4c/\rM/n_3M/n_\r-n0=JM/M/V0_4OOd0M/MNo._2o_B_%_V_\'_D_d_\v_H_K,+d0n-N2n-N50mM;MIM2n0!V0-ONoM_5MM+oM_5_TO2z:0M6M2n0!O2M2V0-o.MNoG_5_3o.MNoA_5_3_1_1d0-n.N2M5N4n.N5M4r:-8M?MOoM_5MM+oM_5_TO2z:0M7M2n/!O2U/-N5M2M.c/-M1M=|:1M<M1n/!M5c/-M.N19.88M/M/V0_]1d/_)0M/M/V0_U1d/_!0M/M=c/_Q1M/M<c/_M1M/MAc/_I1M/M?c/_E1M/M7c/_A1M/M>c/_=1M/M;c/_91M/M6c/_51M/M:c/_11M/M8c/_0M/M9c/_0M/n-c/M/o_-_-_-_-=d0M/M/V0uOMd0\rM/n_e1M/n_\r-M/nU=VM/U/_i1N./mM/U/_e1O1n_-_-_-_-%s1mM/M.c/M/n_-_-_-_-%c/\r9.8M/n_-3M/n_m1O0n_-_)7--M/M.c/_)2M/M1c/_%2M/n-c/M/o_-_-_-_-=d0M/MMd0\rM/n_e1M/n_\r-M/nU=VM/U/_i1N.M/U/_e1O1n_-_-_-_-%s1mM/M.c/M/n_-_-_-_-%c/\rM/n_%2=\x009.8M/n_\r3M0n_-_)7--M/M.c/_	3M/M1c/_3M/n-c/M/o_-_-_-_-=d0M/MMd0\rM/n_e1M/n_\r-M/nU=VM/U/_i1N.M/U/_e1O1n_-_-_-_-%t:1M/M.c/M/n_-_-_-_-%c/\rM/n_3=\0M/n_%2=\x008M/n_0=928-8-8-8M/n_U/M/n_m1n_-_)7--M/n_e1O0M/n_%2n_\r-_)7--M/n_E2M/n_3n_\r-_)7--M/M/V0ud0_-0M/M/V0}d0_50M/M/V0d0_=0M/n_M0M/n_0ni_)7--M/n_\r-M0n_m._)7--M/MBg-_0M/MEg-_0M/MDg-_0M/MCg-_0M/MFh._\r0M/MHh._\v0M/MGh._	0M/MQd0_E0M/M.c/_Q/M/M1c/_M/M/U/\rn_-_-_-_-%s9/8M/M.c/M/n_-_-_-_-%c/\r8M/U/}M/U/n.n.=ln.8N.M/nUM.M/U/eM/U/asn_1_4_m-n3=h/mM/U/iO11mM-n_-_-_-_-%c/-M-M1c/1M.r1mM/U/_50M/U/_90n.n.=lM/n_M0=n-N.0mM/n_\r-M.=\0M.n_\r-O.n_M/t:-89/8M/U/n_m-=P9.8M-M/n_\r-n_50_)7--8M/U/UO-n_-_-_-_-%t1mM-M/U/Yn.n.=l8M/n_4Q-8_99.9,P-nmO4Q-/m/m/m/mM/r1mM.N79.8/m/m0mM.M0Z--nPO1nIzn-n.M1!n_._M_-_-.H:.M/M0n.O0t:-8M/N09.8M/M0v:/8M.N7/,M/M0r:-GM/M/M0O1n/v:-GM/M0M7O0n.Z--ngt:-GM/M0Z--n\\t:-GM/M0Z-.n\\t:-GM0n/N7M1n/8O3r1mn-N39.8M3n.N5n-N0n[N60m/m/mM0M7O2Z--O1Z-_1_2mn.r1mM1n[t1mM6n_,.n[sM1n\\tM0M3x:0M-M/c/=M-M.c/9M-M0c/5M-M7c/1M-n_-_-_-_-%c/-M-M3M0c/EM-M2c/A958n[N1M6n_,.n[s:/M0M5t:.9/8M0M5s:.8M0n.N0M1N69.88n-N2/m0mM2M7Z--nPO0nIzn-n.M0!n_._M_-_-.H:.M3M2n.O2t:-8M3N29.8M2M3x:.8M7n.N5M3M2N:M2M7N8M2N1/m0mM1O0r1mn-N09/8M0n.N1M0M5Z--n_m-t:-8M0M2x:.8M0M7N5M8n.N1M2M0O3N6/m/m/m0mM6O0r:.M0n.N6M1Z--N2M1n.N1M2n_\n-t:-8M0M3x:0M0:.9/8M3:.n-N0908M5Z--n_\b-s:/8n-N0/m0mM0M5Z--ngs:.M3M0n.O0t:-8M3N09/8M0M3z:.8-8M4nEM5M0=DM4U/IN5/mM4U/EO9n_-_-_-_-%s1mM5N09.8M5M4U/MO2N7n-N0/m/m0mM0M2s:.M0M5N1M0n.N0M1Y--n-{:-8n_\r_<_m-=N09.8M21mM5N0M2N10mM0nMn-M0Z--O3n_n-n_,.nGvHM3g--M0n.N0M1n.O1:-88M4n-c/=M4o_-_-_-_-=d/5M4n5M2n0n.=zO01mM4U/5M4U/9n.n.=l9.8/m/mM2n5|1m/m/,M5V--o_\b_!__^__y_F_`g~1mn5N0M2n59.8n7N0M2n7v:0M5V--o_\b__}_~__y__I_-_2M5n5`--o_g_!-_2_1o-\x7F:0M2n78O1r1mn-N69.8M0M5N0n-N60mM6M0Z--ngsN6M0n.N0M1n.O1:-88M4nEM5M2=;M6n.t:.M4Z-En.r:.M4M4U-Rc/An-N60mM4nAM6Z--O1N7n2N0M1n7|1mM4M1n_(Un@#O7n_I,M1n.!\\._\'_/mh-Hn0N08n-M1M7Hr1mM0n.O0M4nEM7n]g--8M4n5O1M4nEM0n2M0nR=SM1n_M_=_m-n_N_=_m-=xM6n.O6n1t:-89/8M2r:.8M5N30mM3N1n-N0/m/m/m0mM0M1Z--O;n[s:.M1M0n.O0M7t:-8M2N0M1N39.8M1M0n.O6N3M2M6N2M0r:.8M4n5O6M1M0nR=SM6n_M_=_m-n_N_=_m-=xM;n[t:/8M2M3N7M2:-88/,M4U/=O01mM0n.9.8n-8N1M4U/5N3M4U/9N0M9M5n.n.=lM3n_-_-_-_-%s:.M-M:c/EM-M8c/AM-M/c/=M-M.c/9M-M1c/5M-M0c/1M-M3c/-9/8M9M5n.n.=l8M-n_._-_-_-%c/-M-M0c/18M4nmQ-8_9/B,.+P-nMO3Q-M.U/=O?M.U/9O/vM?M.U/5O7xr1mM.U/1N@M-V/5NDM3nMh.IM3MDd/AM3n.c/=M/M@NAM?M/N8M.U/AO5n.N9M3nAN6n.N.0m/m/mM.r1mn-N/M3Z-J:/M3U/AN/M3U/EO11mn-N.M3Z-IN20mM.M/Z--M2s:0M1M.n.O.t:-88M3n.g-J9/8M3n-c/=M3n5N>M.N/n-N.M6U/1N1M6U/-N2M6Z-5N<M6Z-6O0N4/m0mM0n.:./,/mM11mn-N00mM0M2Z--M<s:/M1M0n.O0t:-88n.N4M6n.g-6n.9.8M6M1M0n.O0O1c/1M6M0M2O2c/-n-8N0M/n.O/:-8M4n.:-/m/mM11mn-N00mM0M2Z--M<s:/M1M0n.O0t:-88M6n.g-69.8M6M1M0n.O.c/1M6M.M2c/-M0N18M2N.8M>M1c/1M>M.c/-M3U/9N1M3U/5N/9.8M3M1M.n.O2c/EM3M/M2c/AM.N18/m/m/,/m/mM/1mM1:.918M7n.N6M-Z-=O:n/sN1M?n_*.M8M8n_*.|HNAM-Z->N>M-U/1N5M-U/-N2n-N-n-N/n-N./m0m/,/m/m/,/m/m/,/m/mM/n.r1mn.M-n.:;Gn-N4M5r1mn.N-9080mM2M4Z--nWs:/n.N-M5M4n.O4t:-8M5N49/8M9N4M=M=:/Gn.9:8M2M4n.O-N/M5M-N5M>n.1mM2N<M/928n-N-M2N<M/N29/8M28N<M>n.:.8n-918M-n.:.M28N=M5r1mn.N-n-N5M=N2n-N99/8n-N9/m0mM9M=Z--nWs:.n.N-M5M9n.O9t:-8M=N2M5N99/8M=M9n.O-N2M5M-N5n-N-9.8n-N=n.N-8M=r8NBn-N0M6N//m/m/mM:n.;//-.8MAN.M?N/8M.M/|:1M/M.M.M/vHN:M.N08M1n.NC0m/m/m/mMCr:-M0n.O.M7|:2M.M@Z--n_+.n[s:-M0M7|:/M0M@Z--n[t:.8M0N.M41mM4N1M<N/0mM.M@N;/m/m/mM/Z--O8n_\v-s1mM.M7|:0M;Z--O;Z-_1_2mn1:.9/8M.M7|:2M;Z--N;8M8nMn-M;n_n-n_,.nGvHM;n_,.t:18M.n.N.8M/n.N/M1n.O1:-88M.M7tMB:-n-N1M>N/n-N:908M0n.O0M:t:.92888-8-8M/Z--njt:/M1n.N1M/n.N/n-N:n-N40mM/N2n-N0n.N;n-N./m/m/mM11m/m/m0mM.M/Z--O<n_)-s:.M1M.n.O.t:-8M/N2M1N.9.8M/M.n.O0N2M1M0N18M<n_)-tN;/mM.r1mn-N.9.8M/Z--n_+-t:-M8M.n.O0v:/MAM8M0O.M/n.M0=\x7F:/M0M8s:3M2N/M.n.Z--n[s:3918M1N08M4n.:.n-N4/mM.M8x:-MAM8M.O1M/M.=\x7F:-M.M8s:/M1n.Z--n[sN4n.N:M0N19.8M2N/M0N1n.N:9/8M2N/9.8M2N/M0N1n.N4n.N:8M;r:-8M4n.1mM7N/918M7N/M:n.r:08n-8N-M3nMQ-M-<8M9N/M5M7v:--8M3U/=N.M/N79-8-8-8_04.9,P-nMO1Q-/m/m/m/m/m0mM/M2t1mM7n\\sM.M2Z--O7n_+.n[s:/M2n.N2M7Z-_1_2mn/:.9/88M/r:/M.Z--n\\s:.8/m/m/m0mM.M5Z--nPs:.M/M5n.O5t:-8M/N59.8M/M5v:.M5r:08/m0mM.M6Z--nls:.M5M6n.O6t:-8M5N6918M5M6|:08-8M-M/c/5M-M.c/1M-n_-_-_-_-%c/-9/8n-N58M1n-c/=M1o_-_-_-_-=d/5/mM1n5M5n0n.=zO/1mM-n_._-_-_-%c/-M-M/c/19.8M1n5n_^_=_m-n___=_m-=xM1nAM.M6=DM1U/EN9M1U/AO<n_-_-_-_-%s1mM-n_._-_-_-%c/-M-M9c/19.8M1U/IO/1mM9N70mM7N4/m/m/,M/r1mn.N:n-N3n-N2n-9.8n-N2/,/m0mM2M4Z--n\\s:.n.N:M/M2n.O2t:-8M/N3n-9.8M2n.N3M/M2z:/M/M3sN:M/M38N/M4n-M4M3n.O8Z--n\\sHN2M3M4N7M/8N/M2M4M2HN;/m/m/m/m/mM8M3M2H;03-./8M;Z--n[t:.M0r:29/8M;Z--n[t:-M;Z-.n[t:-M0:.n.N8/mM1U/=O4n/v:-M1U/9n/N2n.N30mM2M4Z--n\\t1mM2n.N2M4M3n.O3t:.9/88M4M3n.n, N88M4M8v:1M1M8c/=918M0r:.8M1n5M4M3nl=S9/8M1n5M4M3nR=S9.8-8M:r:-88M1nAM.M6M5M6=DM1U/EN.M1U/AO/n_-_-_-_-%s1mM-n_._-_-_-%c/-M-M.c/1M<M9n.n.=l9.8M1n5M.M1U/InR=SM/M.n.n.=lM-M1U/=c/5M-M1V/5d/-M<M9n.n.=l9.8M1U/5M1U/9n.n.=l8M1nMQ-8_;5.6,P-n_\r-O0Q-n.N1M.U/-N./mM/U/-O6n.s1mM/Z-BN3M/U/=N2M/U/9N4M/U/5N5M/U/1N7M/Z-AO/n<n5!M/n1#=`N/M2rM3n4tr1mn_i_=_m-n.M2M4n.Z--n\\sO8HN18M0M8c/iM0M1c/eM0M2c/aM0M4c/]M0n1c/QM0n_m-g-LM0n_m-g-IM0M/g-JM0M/n5#g-KM0n.M5M3n7n_,.n1vO/Hc/YM0n_h_=_m-M7M/Hc/UM0M0nIc/MM0n=M0nMn1=U9.8/mM/Z-AO1r1mn0N1n_l_=_m-N2M/Z-BO3n1n_,.n0v:.M3n;zn-n.M3!n_._4.Hr1mn_j_=_m-N2n/N1M3n4s:/M/U/=n.t:/8n.N2n-N19.8M0n_m-g-LM0n_m_\r-h-IM0M1n\\g-KM0nIN2n1N18M0M1c/QM0M2c/MM0M/V/9d/]M0M/V/1d/UM0n=M0nMn0=U8M0U/AN2M-/,M0U/=O3n_-_-_-_-%s1mM-M2c/1n.9.8M0U/EN5/mM.U/5O/M.U/-t:-n1M/M/n1zHN1M0nM=e/mM0U/MO4n_-_-_-_-%t1mM1M.U/-M/z:.M0n5M.M/M1n1n9=^^M0U/5n_._-_-_-%s:.M4M0U/Qn.n.=l8P-nmO.Q-M.o_-_-_-_-=d/YM.o_^_-_-_-=d/QM.n_%_:_m-c/MM.n4g-eM.n.g-=M.n-c/aM.n_]_;_m-V0-d0-M.n_e_;_m-V0-d05M.M1n9_Zd0EM.=N/M.nmQ-M3M2n.n.=lM-M/c/1n.9/8M4M0U/Qn.n.=lM.U/5O/M.U/-t:-P-n=O1Q-M1n5M.M.U/-n.n1n9=WM1U/5O4n_._-_-_-%t1mM1U/9GM4=-8M1n=Q-8M.U/1M/n9O1M5c/5M1M2c/1M1M3c/-M.M/n.O.c/5M6r1mM.n_n-|1mM0n-c/M0o_?_-_-_-=d/yM0n__/_m-c/uM0n`c/qM0n_?_4_m-c/mM0n4g-M0n-g-]M0o_m-d0UM0n-g-MM0M._Zd0eM-M0nM=c/1n.9/8M-n-g-.n-9.8M-M.nlxg-.n-8g--M0n_\r-Q-8_2/;,0+/m/mM.n6v:-0mM-Z--O4M-Z-.n5!M-Z-/n=!M-Z-0nE!O2n._Zo3_3o._1O?M/o1_5o_,_,_,_,0_0+oK_5M?M/oO_5+)oK_5O?_TO5n6#O1M.n6|:/M-Z-1O9M-Z-2O:n5!M-Z-3O;n=!M-Z-4O<nE!N6M-Z-5N3M-M1Z-6M5n3#O1n3#n0n__;_m-Z--M5n_,-z1mM.n7n6M4n4HO=M2n0#O>M1M3M1M6O2n-M1M2|Hn0!O7v:/M3n.O2M0M0M2xHO4n0!O8M.M7O7x:/M7M1M6|M3O.n0!n-M5nlHO3M8v://mM0r1mo-N?9.8M/o__4__2__u_N__-*O@oK_5M@_2o_f_x_@__~__>_Y_l,+O@oH_5M@_2o__P_q_F_^_d_?__A,+O@oL_5M@_2o._1O@M?_3OAM@M?_6_2N@M-M=M>M1M2n0!M8M1M<nE!M;n=!M:n5!M9O-M-M1xHn0!n5N-o-N?0mM-M3V--M@_0M-V--MA_0_2(o._0M?o._3_1N?M-n5N-M4n.O4:-88M/o_W__\0_!_\\_\x1B_i_di)O/oK_5M/_2o_f_x_@__~__>_Y_l,+O/oH_5M/_2o__P_q_F_^_d_?__A,+O/oL_5M?_2M/_2o,M.M0M.M0vH_Z_3o,_2_0}<8M.M2n0#n7n6M4n4HM2M3M2M6O1n-M1M2zHn0!O1v:.M/o_n_D_/_>_e_\x07__YR*O/oK_5M/_2o_f_x_@__~__>_Y_l,+O/oH_5M/_2o__P_q_F_^_d_?__A,+O/oL_5M/_2N/M-M1N-M.M1O.n5x:-88n-<8-8_\f2.?,P-n]O0Q-/mM-r1mnHN6n_:_>_m-N.9.8M-U/-O/n_+_,_,_,4x1mn_|-N6n_l_-_m-N.9.8M-M/n.c/-M-n5O8M8U/-n.O/c/-M/1m/mn__>_m-U/-O:n_,_,_,_,4v1mn__>_m-M:n.c/-M.n_!_H_m-U/-x:.n-N//mM-U/_	/O;r:-M-n_u/N<n__H_m-U/-N50mM0n=M<M6=jM0nIM0U/=M0U/A=fM0Z-ZN9M0Z-YN=M0U/UN>M0U/QN?/mM0U/MO41mM0U/IN@M5M.=aO/r:.M.M5M.M/n.={O2v:.M.M2O/M4x:./m/mM2r:-M.M5M.M2n.={O1v:.M.M1O3M4x:.M1r1mM3N/9.8M5M.M1n.={O7M.x1mM3N/M1N29/8M3N/M1N2M.M7O3M4x:.M7r1mM3N/9.8M5M.M7n.={O1M.x1mM3N/M7N29/8M3N/M7N2M.M1O3M4x:.0mM3N/M1O2r:.M.M5M.M1n.={O1v:/M4M.M1O3|:-89.8n-N28M/M4t:.M2M5M@M4=\x7F:.8M9n:zn-n.M9!n_E_\r-HrM9n;n5t:-M4M=rM>n.sr1mn.N/908n.N/M9n0t:/M?Z--n\\t:/8M6n.O6M;t:-8n-N/8n__>_m-M:c/-M-M-U/-n.c/-M8M8U/-n.O-c/-M-r1mM8=\n8M0n]Q-M/<8-8-8-8M0M6c/QM0M.c/MM0n-c/IM0n5M0nI=~M0U/5GM0U/9G-8_m2.6,P-nMO0Q-M/n_r_4_m-n1=^_M0n-c/5M/M0n5O1n1=^_M0n/g-5M/M1n.=^_M0n1g-5M/M1n.=^_M0M-V0-d05M/M1n5=^_M0M-U/=O3h.5M/M1n/=^_M/M-U/9M3=^_M0M.X0_e/f05M/M1n5=^_M0M.Z-_30n/g-5M/M1n.=^_M.Z-_10N3M.Z-_00N4M.\\._-0N5M.U/_)/N-M0M.Z-_/0g-5M/M1n.=^_M0M-c/=M0M-h.KM/M0nKO-n/=^_M0M0\\.?h.KM/M-n/=^_M0M5h.5M/M1n/=^_M0M4g-5M/M1n.=^_M0M3g-5M/M1n.=^_M0M.U/_/O-c/5M/M1n1=^_/mM-r:-M.n_m/N50mM0M5M2=jM0n5M0U/-M0U/1=fM0Z-FO6n<s:.M0U/=N7M0U/5N8M0U/AN3M0U/9N4M0M0Z-Eg-KM/M0nKO1n.=^_M0M6g-KM/M1n.=^_M0M4g-KM/M1n.=^_M0M3h.KM/M1n/=^_M/M8M4=^_M/M7M3=^_M-M2n.O2t:-88n-N-0mM0M-M.O2n]V0-d05M/M0n5O1n5=^_M0M2n_-U/-c/5M/M1n1=^_M0M2neX0-f05M/M1n5=^_M2n=U/-M2nAU/-M/=	M2n1U/-M2n5U/-M/=	M2n_q-U/-M2n_u-U/-M/=	M2n_}-U/-M2n_-U/-M/=	M-n_\r-O-n_M/t:-8M/U/9N-M0nMQ-M-n58_!2.>,P-nMO2Q-M2o-d0EM2o-d0=M-/,/m/,/mM/n.z1mM/:.908M.Z--n_\b-t:-M.M/n.Z--n_\n-t:-M/n/N/M.n.N.n=N8ngN9n-9.8n7N8M.M/n.Z--n]n_,.n7|:.n.N:n[N9n98N10mM.N0n-N5n.N;/,n-M/r:-G/m0mM0M5Z--M9s:.M/M5n.O5t:-8M0N.M/O59.8M0M5n.O3N.n-N;M/M38N/M2n5N<M0N4M8N0n-N=/mM5O3r:-M0n_,_,0N6n-N00mM3r1mn.N=9/8/mM0n_,_,0M6O?n=#:-M4Z--O0n_n-n\fn7M0n]O@M0nfxHM@M6n7xHO0M6|:-M3n.N3M4n.N4M?n_,_,0M0n_,_,0O0n_,_,0M0s:.888M<M0h./M<M=h.-M2\\.7O0n=!M0n_-_+0n-M2\\.5O4n.O0HO6n_-_-_)4n=#N3M4M6n_-_+_,4n5#N4/m/mM:r1mM5M7M1M>t:.n.N7M1N>9/8n-M0rM4n_,.M1n<x:1GM2n=M1M3g--M1n.N19.8n-M0rM1n=xM1n;x:0GM2n=M1O0M3g-.M0M4g--M1n/N18M;r:-8M7rM1n=t:-M2n=O0n=M>n=M7HO.M1M.M1n=O/=rM.M/xM/n>|r1mn-N3M/M.O/1mM.M0n-M/_)8-8M:1mM2n_,_,0h.Gn_\r-N38M-M2V0Ed-6M-M2V0=d-.M-M3g->n.9/8-8n-8g--M2nMQ-8_2/4,/+P-n_-.O1Q-M.U/=M.U/9O3_ZN8M3n5|1mM.o1=n_Tn_z_S_B_O2sN28M1n-c/!M1o_-_-_-_-=d/M1o_j_-_-_-=d/M1n__6_m-c/\rM1n/g-%M1M8d0M1n.g-}M1n_U_7_m-V0-d0mM1n_]_7_m-V0-d0uM.M2M1nmO2=M.o1=nN9M1n-c/!M1o_-_-_-_-=d/M1o_r_-_-_-=d/M1n__7_m-c/\rM1n/g-%M1M8d0M1n.g-}M1n.g-mM1M9o_,_,_,_,<_0O9d0uM.M8M9~M2=/,M.U/5O4n4z1mM.U/=N2n-9.8n-M.U/=O2M.U/9n5v:-GM.U/1O3M4n5O4o-=@M3M4V--~8N3n-N4M.M2n5O5n-M2M5|Hc/=M.M3n_%_9_m-n5=hM.o.=nN8/,M.o.=nO9_TO2nJn_,.n_.|1mM1M2g->M1M/g-.M1n0g--n.N5n_^_8_m-N6n1N7n09.8M1n_m_9_m-V0-d05M1n_e_9_m-V0-d0-M1M9o_,._0d0En1N4n_Z_8_m-N5n_"_8_m-N6n0N7n-8N3M1o.d0]M1M4c/YM1M5c/UM1njc/QM1M6c/MM1M7g-eM1M3g-=M.M/n_,.M2n_,.sM1=M1n-c/!M1o_4_-_-_-=d/M1n_\x1B_8_m-c/M1njc/M1n_"_8_m-c/\rM1n0g-%M1n_e_9_m-V0-d0mM1n_m_9_m-V0-d0uM1M8o_,._0d0M1n-g-}M.M8_TO/n.n_,.M0n_,.vM1nm=M.M/g-EM.o5=nN8M-n5M.M.o/=no_,_,0_0=QM-M8d0-M1n_-.Q-8_1.:,P-nmO0Q-M.U/=O5M.U/EO8N1/m/m/mM5M8|1mM.U/AN:M.U/9O4n.N6M1M4N9M1N2/m/m/m/,0mn4N7M2O/r1mM4N2n___=_m-9/8M/n.N2M/M6Z--n\\t:-8M/M1x:2M/1mM.U/-n_-_-_-_-%s:/8M1M/N1M/M4N2M/1mM/N7M49.8M4n___=_m-M/H8N4n.N60mM3M9M2s:0M3n.O3M9Z--ngt:-8M1M3n.O5M1x:1M5r:/M2M5N30mM3M9s:/M3Z--N/M3n.N3M/n]n_,.n7v:-89/8M-M1c/AM-M1c/=M-M/c/9M-M5c/5M-M4c/1M-n_-_-_-_-%c/-928M1M5n.O/v:0M/M2N6M1M/N;8/,M8r1mn.N3n_^_=_m-9.8n_^_=_m-n.M:Z--n\\tO3H8N2M0M8c/iM0M:c/eM0M3c/aM0M2c/]M0M;c/YM0M6c/UM0M7c/IM0M4c/EM0M.U/5O4c/QM0M.U/1c/MM0n9M0nEn2=UM0U/=N1M0U/9O/n_-_-_-_-%s1mM-n_._-_-_-%c/-M-M1c/1918M0U/AN2M-M4M7O.M;c/AM-M.c/=M-M7c/9M-M2c/5M-M1c/1M-M/c/-908-8-8-8M0nmQ-8_\'1/5,.+P-nMO1Q-/mM-U/EO3U/5O/M.oM_5O7M/_Z+oM_5_TO/z:-o.M.oG_5_3o.M.oA_5_3_1M3U/1M/n0!V0-o,_2_0o-\x7F:-/m/m/mM3U/AO/M7M/_Z+oM_5_TO0x1mM3U/=M0n/!U/-r:1M-U/5O4r1mM1nAM/n4n0#=XM1U/EN/M1U/AO2n_-_-_-_-%s1mM/N6938M1U/IN4M-U/-M-U/1n.n.=lM-M4c/5M-M/c/1M-M2c/-8M0n0#O/M4|:.M-U/1M/O/Z--O2n.M0n4!O51mM/M2M5g--928M3U/AM0z:/M3U/=M0n/!U/-N4M/M2M5g--M4r:1M-n9N2M-U/AN//m0m/m/mM/M2U/-t:-n1M/M/n1zHN0M1nA=eM1U/AO5n_-_-_-_-%s:0M1n5M2M/M0n1n1=^^M1U/5n_._-_-_-%t:.M-U/AN/M-U/9N0M5M1U/En.n.=lM/M0t:-P-n=O/Q-M/n5M2M2U/-n.n1n1=WM/U/5O5n_._-_-_-%t1mM/U/9GM5=-8M/n=Q-M0N/8M-U/=M/n/!M4n.O0c/-M-M/n.O/c/AM0M3U/M|:3M3U/IM0n/!U/-O4:.9488M5M1U/En.n.=l8M0=sN6918-8-8-8-8M1nMQ-M68_31.5,P-n]O0Q-M0n=M-U/-M.=jM0nIM0U/=M0U/A=f/mM0Z-ZO.n7n_,.n1|1mM0U/MN4M0U/IN6M-U/1O-U/1O5M-U/5O1=aO-r:.M1M5M1M-n.={O.v:.M1M.O-M4x:./m/mM.r:-M1M5M1M.n.={O/v:.M1M/O3M4x:.0mM3N-M/O.r:.M1M5M1M.n.={O/v:/M4M1M/O3|:-89.8n-N.8M-M4t:.M.M5M6M4=\x7FrN29.8M0nIO/M0U/QM0U/U=G/mM/M-U/5=5r1mM.n;n9s:.M0n5M/=AM0U/5O.r:.M0U/9O/r:.M.Z--n\\t:.M/n.O31mM.M/N2M.n.N/0mn-N./m0mM.M/Z--nWt1mM/M.n.O.M2t:.9/88M/M3N2M1n.N1M/M.n.O.N/M3M.O3:.88n-N2M1:08M-U/9O.U/5nEN-M.U/1nEN.0mM-r:/M-nEN-M0nIM.nEO.=5r:-88n.N29.88M0n]Q-M28_R3//,4+M._Z/+M.nM|1mM/o___/_\x1B__*_6_"_\r-)N2M/o_^_V_Y_n_Z_e__Sj*N3M/o_&__}_}__v_N__-)N4M.N00mM-O1nMN-M0O.nMN0M1V--o_|__\0_k_\x7F_t_X_o+M2)oL_6O5o_4_B_\\_\\_E_c_\v_H_K,+N2M1nEV--o_|__\0_k_\x7F_t_X_o+M4)oL_6O6o_4_B_\\_\\_E_c_\v_H_K,+N4M1n=V--o_|__\0_k_\x7F_t_X_o+M/)oL_6O7o_4_B_\\_\\_E_c_\v_H_K,+N/M1n5V--o_|__\0_k_\x7F_t_X_o+M3)oL_6O8o_4_B_\\_\\_E_c_\v_H_K,+N3M.nlx:-8M3o4_6M2o._6)M/o9_6)M4o?_6)M5o_V___(_=_\r__&\v+oL_6o_4_B_\\_\\_E_c_\v_H_K,+_2o_4_B_\\_\\_E_c_\v_H_K,+o_J_P_b__0_^_:_7_\'-*M8o_V___(_=_\r__&\v+oL_6o_4_B_\\_\\_E_c_\v_H_K,+_2o_4_B_\\_\\_E_c_\v_H_K,+o_J_P_b__0_^_:_7_\'-*M7o_V___(_=_\r__&\v+oL_6o_4_B_\\_\\_E_c_\v_H_K,+_2o_4_B_\\_\\_E_c_\v_H_K,+o_J_P_b__0_^_:_7_\'-*M6o_V___(_=_\r__&\v+oL_6o_4_B_\\_\\_E_c_\v_H_K,+_2o_4_B_\\_\\_E_c_\v_H_K,+o_J_P_b__0_^_:_7_\'-*9.8M.N0M/o_r_|______g_T)8)N/M0n5|1m0mM0O.n5N0M-O1n5N-M1V--o_|__\0_k_\x7F_t_X_o+oL_6o_4_B_\\_\\_E_c_\v_H_K,+M/_2oH_6o_4_B_\\_\\_E_c_\v_H_K,+o_J_P_b__0_^_:_7_\'-*N/M.n<x:-88M0n1|1m0mM-O.n1N-M0O1n1N0M.b--o_4_B_\\_\\_E_c_\v_H_K,+M/_2oD_6o_|__\0_k_\x7F_t_X_o+o_&_ _\n__F_#_F_XC)N/M1n4x:-88M01m0mM-^^--o_r_|______g_T+M/_2o8_6o_4_B_\\_\\_E_c_\v_H_K,+N/M-n.N-M0n.O0:-88M/oN_5M/_2o_|__\0_k_\x7F_t_X_o+O/oJ_5M/_2o_&_ _\n__F_#_F_XC+O/oM_5M/_28_0.6,M.U/1O2N/M.U/-O0N1/m/m/mM.Z-=O6n.;/-./8M2n4v:.M0Z--n_-t:.M0Z-.n_!-t:.M0Z-/n_!-t:.M0Z-0O.n_-t:./mM0Z-1ngt:-M0Z-2n\\t:-M0Z-3n\\t:-M2n4N/M0n4N19.8M2n4sM.n_-t:.M0Z-1n_ -t:.M0Z-2ngt:.M0Z-3n\\t:.M0Z-4n\\t:.M2n5N/M0n5N18M/r:-n-N./m0mM.M1Z--Z-_1_2mn1r:.M/M.n.O.t:-8n-N.8M.M/s:-M.M1Z--O/n\\sM/n_\v-srM/ngt:-n-N//mM.r:-M.N/M1Z--n[t:-9.8M1M/=aO/r:-M.M1M.M/n.={O3v:-M.M3O/n_*.x:-/mM31m0mM.M1M.M3n.={O5v:/M.M5O4n_*.x:/M4N/M5O3:-88n-N38M.M/t:-M.rM1M3M1M.=\x7FM6n/t:-M.M2z1mM.M0N7M2M.N49.8-8M-M4c/1M-M7c/-8_0/.+0,M-M.n_,.O1n_\r-O.n_-U/-N-M.n_}-U/-N2/m/mM1n.s:-M2M-M/n2=8:-n-N1M.n_u-U/-O3r:.M.n_q-U/-M3M/o_/_\\_1_O__a_v__w-*O0oK_5M0_2o_f_x_@__~__>_Y_l,+O0oH_5M0_2o__P_q_F_^_d_?__A,+O0oL_5M0_2n2=8r:.8M2M-M/n,=8N2M.n_u-U/-O-1,M.n_q-U/-M-M/o_/_\\_1_O__a_v__w-*O0oK_5M0_2o_f_x_@__~__>_Y_l,+O0oH_5M0_2o__P_q_F_^_d_?__A,+O0oL_5M0_2n,=82n-8N1n.N-/mM.n5U/-O3r:-M.n1U/-M3M/o__\r_T__\f_	_&_\x1B_%-)O0oK_5M0_2o_f_x_@__~__>_Y_l,+O0oH_5M0_2o__P_q_F_^_d_?__A,+O0oL_5M0_2n,=8r:-M.n=U/-M.nAU/-M/o___~__$_@__7D)O/oK_5M/_2o_f_x_@__~__>_Y_l,+O/oH_5M/_2o__P_q_F_^_d_?__A,+O/oL_5M/_2n,=8n. N-8M1M2M-N18M18_y1.4,P-n=O5Q-/mM-U/9O1M/x:-M.M-U/5O0M1=\x7F:-/m/,/m/m/m/m/m/mM-Z->O-n4;50//..../-8M-r:.8M1n.tN38n.N2M1n.sM-n1n0v:2M1n.O-M/M-M/vHN/n-N2n-N0n.N-0mM-M/|:3M3M.M/M-M0n.=YO-n.O4M/|:/M0M.M4Z--nlsN0M-M1t:-8918/mM1n4z1mM1r:0M1N-0mM0Z--nls:/M0n.N0M-n.O-:-8908M5n5N4/m/m/mM0M0n0n)O-t1mM-M0N2n-N-n.N30mM-M0Z--nls:1M2M-n.O-t:-8M2M1n5O3x:/9.8M1n5N380mn_-_/_15M0M2O-U/-O6n_l_+_)_&0 M6n_-_/_15M-n1U/-O-n_l_+_)_&0 M-n_-_._/_1%n_-_._/_1%t:.M2n5O2M3z:-88/mM1M2s:-M1M2N3M0M2N0n-N-0mM-M0Z--nlt1mM-n.O-M3t:.9/88M-M2N-n.N39.8n-N38M4M-c/1M4M3c/-M5U/5n.t:/8nS9/8-8nl8N-M/M1s:-M.M1Z--M-sN29.8n.N28M5n=Q-M28_o/.5,P-n=O1Q-M1n1M.M/=bM1U/5N2/mM1U/1O4n_-_-_-_-%s1mM-n_-_-_-_-%c/-M-M2c/19.8/mM/r1mn-N/9.8M.M/N5M1U/9N3n-N/0m/mM/M3z1mM.n.N6M.Z--N.0mM/n.z:/M/M2O0n/Z--nRt:/M0n.Z--O0n_n-n\fn7M0n]M0nfxHO7n<x:/M.n_,.O0n_n-n\fn7M0n]M0nfxHO0n<x:/M7n1!M0N.M/n/O/M3z:-88-8M/M3v1mM/M2M.g--M/n.N/M6O.M5s:/9.88-8M-M/c/5M-M2c/1M-M4c/-8M1n=Q-8_w/.0,P-nMO/Q-/mM-r1mnHN-n_:_>_m-N.9.8M-U/-O0n_+_,_,_,4x1mn_|-N-n_l_-_m-N.9.8M-M0n.c/-M-n5O0M0U/-n.O1c/-M11m/mn__>_m-U/-O1n_,_,_,_,4v1mn__>_m-M1n.c/-M.n_!_H_m-U/-x:.M/n=M-n5n__H_m-U/-M.M/nLn2=2n__>_m-n__>_m-U/-n.c/-/,M/Z-=n.t1mM/Z->9.8M/U/An_m-=Pn.8N.M-M-U/-n.c/-M0M0U/-n.O-c/-M-r1mM0=\n8M/nMQ-M.<8-8-8-8M/M-c/EM/M.c/AM/n-c/=M/n5M/n==~M/U/5GM/U/9G-8_\x001.7,P-n=O3Q-/mn_1_I_m-U/-:-n_1_I_m-n,c/-n_=_I_m-U/-O0n_9_I_m-U/-O-s1m/mn_5_I_m-U/-O1M0O-t:-_}n_-.M-M-n_-.zHO._)<.O/n,s://mn_A_I_m-U/-O-r1mn_A_I_m-M/c/-9.8M-M0M/t:08n_5_I_m-U/-O/n_9_I_m-U/-O-M.|1mM/N19.8M.M-M.O1x:/M3n1N4n_-_I_m-U/-N6P-n=O2Q-n.N5n1N-/m/mM1n_,_,_,_,0x:-M1n/!O.n_)_,_,_,4x:-/,M/r1mn-N-M2n99.8M2n1c/9M/n/!N-M2n58M-c/-/m/m/,M2U/91mM2U/5O/r1mn1M.r:/Gn1M.=H9/8M6M/n1M.=9.8M.r1mn1N-9/8n1M.=H8O-:-M4n1c/19.8M4M-c/1n-N58n5N-9.8n-N.8M-M4M.c/-M4M5c/-M2n=Q-M3U/1n.s:/n_-_I_m-M3U/5c/-n_5_I_m-M1c/-n_9_I_m-U/-N-8M-M1|:.n_-_I_m-U/-M-n/!M0n.c/-n_9_I_m-M-n.O-c/-8M-M0z:-n_=_I_m-n_-_I_m-U/-M0n/!U/-c/-n_1_I_m-n_1_I_m-U/-n.c/-n_A_I_m-U/-N/M3n=Q-M/M0<8-8_@/.3,/,/,/mM/r:-/m0mM.M0Z--nMs:.M/M0n.O0t:-8M/N08/m/,/mM0n.z1mM0r:1M.Z--N1n.N09.8M.Z--O1n_)-t:-M.Z-.n_)-t:-n/N3M0n/9.8M1n_,.n_)-t1mM.N4M0N29/8n.N3M0n.8N2M.M3N4M2:-n-9/8M4n-M4M2n.O5Z--n_)-sH9/8n-N0M.N4n-8N2n-8N1M-M3g-=M-M5M2M1HO5c/1M-M1M4M1Hc/-M-M/M0c/9M-M.M0c/5M-M2M5xg->8_&..3,n-n5M-M-n5zHN2n5M.M.n5zHn4n%O.n_,_,0O-n_-_-)N3M-n=#N40,n_%_H_m-U/-O-n,t1mn_%_H_m-N10m/mM-M-U/1O/M.z:-M/M.M2O0M-v:-/,M.M0O.M/|1mM1N.M-9.8M.M-c/-M.M/M.c/1M1M.c/-M.U/-8N/M-M0t1mM/M0M-c/1M0<8M.M/U/-c/-M0<8M-O1U/-O-n,t:-88M4m-O-n,s1,n-2M-n=!M3=P9.888_%./5,.+P-n=O0Q-M0n1M.M.o1=no_,_,_,_,<_0=Q/mM0U/9O1n6v1mM1N29.8M0U/5N/0mn.N2M/Z-5O4nkx:.M/Z-0O3n0x:.M/Z--O5M/Z-.n5!M/Z-/n=!M3nE!O3M/U-1O6z:.M3n0#n7n6M5n4H_ZM3M6M3M4_Zo0_3)O7M1_Z:.M/M7_TO2N/M1M2O1N2M1n6|:-88M.M2rn_!_;_m-n2=hM-M0U/9c/5M-M0V/1d/-M0n=Q-8_)./3,.+P-nMO1Q-M-Z->N0M1n9O5M-U/5O2M-U/9O4=GM0n7O3n_,.n0z1mM1M5=AM1n1M1n=M1U/-O0HU/-N4M0M1U/9M0HN28M-U/-M-U/1o-=@N6M41mn-N-M3n_,.n1vN50mM-N0M2Z--N3/mM51mn-N-M3nWsM3n_\v-s:.8M3M0n5!O0nMN-M0n_-_-_-5v:-M.M6M-_Z_2o_B_%_V_\'_D_d_\v_H_K,+M/>5-8M2n.N2M4n.O4:-88M1nMQ-8_/07,0+.P-n_\r-O.Q-M.M-V0Ed0M.M-V0=d0}M.M-V05d0uM.M-V0-d0mM-Z-eN/M-V0MN8M-V0UN9M-V0]N:M-n_m-=PM.M.V0ud05M.M.V0md0-M.M.V0}d0=M.M.V0d0EM.M:d/eM.M9d/]M.M8d/UM.M/n/!O-U/_U_>mc/QM.M-U/_u_>mc/Mn-N-0mM.nmM-M.nMM-V/-d/-M-n5O-nMt:-8M.U/mN0M.U/qN1M.U/uN2M.U/yN3M.U/}N4M.U/N5M.U/N6M.U/	N7M.=]N-M.n==]N/M0M1M2M3M4M5M6M7M-R.M-=wM/R.N;M/=wM;=-O;_~1,n_.52=FO-M;S.M-8N-M.n_\r-Q-M-8_..0,P-nMO.Q-/mM-r1mnHN-n_:_>_m-N/9.8M-U/-O/n_+_,_,_,4x1mn_|-N-n_l_-_m-N/9.8M-M/n.c/-M-n5O/M/U/-n.O0c/-M01mM.o-d/EM.o.d/=M-n_U/M-n5M.n==:N0M-M-U/-n.c/-M/M/U/-n.O-c/-M-r1mM/=\n8M.nMQ-M0_e<8-8M.M-c/EM.M/c/AM.n-c/=M.n5M.n==~M.U/5GM.U/9G-8_./0,.+P-n=O4Q-n.N5n1N3/m/mM2_ZM0_Z+O6oM_5_T:-M6_TO0n_-_-_-_-%M1x:-/,M.r1mn-N3M4n99.8M4M1c/9M.M2N3M4n58M3c/-/m/m/,/mM4U/91mM4U/5O.r1mM0:/M1908M/M.M1M0=9/8M0:-M1N39/8M1M0=H8O3:-M-M1c/19.8M-M3c/1n-N58n5N39.8n-N08M-M3M0c/-M-M5c/-M4n=Q-8_	..2,M.n_,.N2n.N1/m/m0mn-N.0mM.M0O3n_v_4_m-Z--nMt1mM0M.n.O.n_O/t:.9088M.M/N.M2M1n_,.t1mM1n.N1M.n.N/M3n.O0n_O/t:.9/88n-M.M/M/n_O/xM.n_O/xM.M/vO.HN0n.M/n_v_4_m-M.HN.9.8n.M/n_v_4_m-M/n_O/xHN.n_O/M/O/n-M/n_O/zHN08M-M0c/1M-M.c/-8_!../,M-U/_U/M-U/_Y/n.n.=lM-U/_m/M-U/_q/n.n.=lM-U/_y/M-U/_}/n1n5=lM-U/_/M-U/_	/n5n5=lM-U/_/M-U/_/n1n1=lM-U/_/M-U/_!/n1n1=l0mM-M/O.nMU/-M.nQU/-n.n.=lM.U/-M.n1U/-n.n.=lM.n9U/-M.n=U/-n.n.=lM.nmU/-M.n_q-U/-n.n.=lM.n_y-U/-M.n_}-U/-n.n.=lM/n_\r-O/n_M/t:-88_\n..0,M-n5M.M.n5zHn4n%O/N0n_%_H_m-N./m/m/m0mM.O1U/-O.n,s:/M.M0s:.M-M.z:-8M-M.M.U/1O0t1mM-M/c/1M-M.c/-M1M-c/-<8M.M/M0c/1<8M.U/1M/N/M.U/-O.n,s:.M.M.U/1O0M-t:.M.M/M0c/1M1M.c/-<8M-M/c/1M-n,c/-M1M-c/-<8M1M-c/-M-M.c/-M-M/c/18_..3,P-nMO0Q-/m/mM.U/-O3n_-_-_-_-%t1mM/M.U/=O4M.U/9O5_Z~:.8M0n5M.M/=cM0nAM0U/5M0U/9=bM0U/An_-_-_-_-%s1mM.M0U/E=\x1BM-n-c/5M-o_-_-_-_-=d/-9/8M-M0U/Ic/5M-M0V/Ad/-9.8M.o-d/9M.U/5N1M.n-c/5M.U/1N2M.o_-_-_-_-=d/-M2M1M5M4n-=rM-M1M/_TO.M.M1xHc/5M-M2c/1M-M3c/-8M0nMQ-8_./1,.)P-nMO.Q-/mM-r1mnHN-n_:_>_m-N/9.8M-U/-O/n_+_,_,_,4x1mn_|-N-n_l_-_m-N/9.8M-n5O0U/-O1n,s1m-8M-M/c/-M-n_m/X0-N2M-n_;0Z--N-M0M1c/-M.nMQ-q------_lM2q_G_F_F_F_F_F_lq------_lM-H_OO2M2M2HO2q------_lM2q------_lH<8M.M-c/IM.M/c/EM.n-c/AM.n5M.nA=~M.U/5GM.U/9G-8_}..1,P-n=O1Q-M1n=N3M0n_,.N4/m0m/mn-N0/mM/r:-/m0mM.M0Z--O2M4s:.M2Z-_1_2mn/r:.M/M0n.O0t:-8M/N09.8M/M0v:.8M-M.M.M0O.=xM/M0s:/M1nRg-:M1M.Z--O2n<Z-_N_=mg-<M1M2n1#Z-_N_=mg-;M-M1n:M3=xM.n.N.M/M0n, N/9.88-8M1n=Q-8_..4,P-n=O0Q-M0n1M.M/n.=6M0U/5N1/mM0U/1O2n_._-_-_-%s1mM-n_._-_-_-%c/-M-M1c/19.8n_-_-_-_-%N5M1N3M0U/9O6N4M2n_-_-_-_-%t1mM0n1M.M/n-=6M0U/5N3M0U/1O5n_._-_-_-%s1mM-n_._-_-_-%c/-M-M3c/1M2M1n.n.=l9/8M0U/9N48M-M6c/AM-M1c/=M-M2c/9M-M4c/5M-M3c/1M-M5c/-8M0n=Q-8_w..1,P-n=O0Q-M0n-c/9M0o_-_-_-_-=d/1M.n1N3M/N10mM3U/-M2N2M3n5N3M1n.O1:-8/mM0n1M2=zO1r1mM.M/n0!N/0mM0n1M.U/-O1M1M.n1U/-=xM.n5O.M/t:-8M-M0U/9c/5M-M0V/1d/-9.8M-n_-_-_-_-%c/-M-M1c/1M0U/1M0U/5n.n.=l8M0n=Q-8_	.//,0+P-n_}-O0Q-M/o5=nN2M/o1=nN3M/M/o5=nO4o_._-_-_-_-_-_-_%ln_;_4_m-n1=hM0nMO1M/=IM0n5M/=IM0M0U/Uc/IM0M0V/Md/AM-nmM/=IM-n_y-M/=IM0M0V/5d0MM0M0V/=d0UM0M0V/Ed0]M0M.V0=d0uM0M.V05d0mM0M.V0-d0eM-M1n]_)7--M-M3k/M-M4d0eM-M2d0]M0n_}-Q-8_S...,P-n=O3Q-/,n-M0M/M0O/x:-GM3n1M.U/-O0M.U/1M/M0n.!O0M/M0xHO/n5n1M2n.sHO0M/M0xHO0M1M2=MM3U/1n.s1mM3U/9N/M3U/59.8M3U/5N/M.M0c/-M.M/c/1n_._-_-_-%8N0M-M/c/1M-M0c/-M3n=Q-8_\\..1,P-n=O/Q-/m/m/m/,M.r1mn.N0n-9.8M.n-u:.n.M.=HO0r:.M.1mM0n-M._)8-8M.8N1M/n1=eM/U/1O2n_-_-_-_-%t:.M1M0n.n.=l8M.=uN.M-n_-_-_-_-%c/-M-M.c/19.8M2M/U/5n.n.=lM-M1c/5M-M0c/1M-M1c/-8M/n=Q-8_F..0,/mM0n.O0M/|:-0m/m/m/mM/M0n.x1mM.M0O2Z--O3Z-_1_2mn1O4M2n.Z--O2Z-_1_2m:0M-1mM4r:0M1:19/8M1r1mM3nlt:/908M3nSs:/908-8M2n=nlt:.8M0N/9/8M/M0n.O0t:-88M/8_C./0,.+M01m0m/mM-U/EO1U/5O2M2_ZM.M/Z--M3n5!nMO3_Z_2o_B_%_V_\'_D_d_\v_H_K,+O4oM_5+oM_5_TO2z:-o.M4oG_5_3o.M4oA_5_3_1M1U/1M2n0!V0-o,_2_0}r:-M-M4=>O1r:-M1<8M/n.N/M0n.O0:-88n-8_Z..1,P-n=O0Q-/m/m/m/,M.r1mn1N1n-9.8n1M.n/!O/=HO1r:.M/1mM1n-M/_)8-8M.8N/M0n1=eM0U/1O2n_-_-_-_-%t:.M/M1n1n1=l8M.=sN.M-n_-_-_-_-%c/-M-M.c/19.8M2M0U/5n.n.=lM-M/c/5M-M1c/1M-M/c/-8M0n=Q-8_T..2,P-n=O0Q-M0n1M.M/=bM0U/5N1/mM0U/1O3n_-_-_-_-%s1mM-n_-_-_-_-%c/-M-M1c/19.8M0U/9O21mM1N/M2N.0mM/nMn-M/Z--O4n_n-n_,.nGvHM4g--M/n.N/M.n.O.:-88M-M2c/5M-M1c/1M-M3c/-8M0n=Q-8_H.12,.).+.P-n=O.Q-n.N//m/,/+/m/m/mM-Z--O0n/;0-.2/8M-X05N3o-9/8M.n5M-Z-.=NM.U/9N1M.U/59/8M-V058N4n.8N/M0n.sN28M4M3M2M/M1=.O5_~1,n_.52=FO-M5S.M-8N-M.n=Q-M-8_....,P-n=O3Q-/,n-M0M/M0O/x:-GM3n1M.U/-M.U/1M/M1M2=MM3U/1n.s1mM3U/9N/M3U/59.8M3U/5N0M.M/c/-M.M0c/1n_._-_-_-%8N0M-M/c/1M-M0c/-M3n=Q-8%.2,/mM/M-U/5O0M-U/9O3O2n-M0M2|HO2v:-M-U/1O1M3M0O0n-M0M3zHO0v:-M1M0O1M/M2O4M1M4vHO1r:-M-U/-M0M.M2M1_)7--8M-M/M3c/98".0,P-n=O.Q-M.M-h.9n-N-M.n<N//m0mM.n9M-Z--O0n=|:.M/M0Z-_$_=mg--M.n;N/M-n.O-n/t:-8M.Z-;N-M.Z-<N/M.n=Q-M/M-n5!<8-8.0,M-M.M.={N//m/mM.1mn.N0M-Z--n_\b-s:.8M.M/v:.M-M/N-n.N00mM.M/s:.M.n.N.M-Z--N1M-n.N-M1n]n_,.n7v:-8M/N08M0<8-8,.0,P-n=O0Q-M0n1M/=XM0U/5N1/m/mM0U/1O2n_-_-_-_-%s1mM-n_-_-_-_-%c/-M-M1c/19.8M0U/9M/t:.M/1mM1M.M/_)7--8M-M/c/5M-M1c/1M-M2c/-8M0n=Q-<8-8/0,.+M.M/M.U/=M.U/9_Zn_1_4_m-n3=hM.M.U/9O0M.U/=M0_ZO3M/M/M3H_TO2O1c/9M0M1zM.U/5M1|r1m-8M-M2c/1M-M.U/1M0c/-80--8_0...,P-nMO.Q-M.n-c/9M.o_-_-_-_-=d/1/mM.n1n_-_-5=}n_._-_-_-%t1mM-n_-_-_-_-%c/-M.U/1M.U/5n.n.=l9.8M.M.U/9c/EM.M.V/1d0=M-M.U/Ec/5M-M.V0=d/-8M.nMQ-8\x1B..,/mM/n/z:-M/n0O0M.Z-/O/v:-M-M/c/1M-M0M/c/9M-M.n0O0c/-M-M.Z--g-=M-M/M0c/5M-n<M.Z-.O-M-n<|Hn-M-n;zHg-><8-80--8_0...,P-nmO1Q-M.r1mM1o.d0]M1M0c/YM1M/c/UM1ncc/QM1n_-_:_m-c/MM1n/g-eM1n_e_:_m-V0-d0-M1n_m_:_m-V0-d05M1n_u_:_m-V0-d0=M1n_}_:_m-V0-d0EM-M1==\x1B8M1nmQ-8./,M/n0!N1/m0mM.n1U/-O/M-U/-M-U/5O0x1mM-M/M0M/M0xH=zO0:/8M-M.U/-O0M/M0=xM.n5N.M1n5O1:-8n-N08M08~..,/mM.U/AM/x1mM.U/=M/n0!O0U/1O/M0U/-O0vM/M.U/5x:.M-M/M0c/1M-M.U/1M0c/-<8-8-8\x07..,P-n=O0Q-M.1mM0n5M.M/U/=>.-M0U/9N.M-M0U/5O/c/5M-M.n-M/n.O/Hc/1M-n-M.M/Hc/-M0n=Q-<8-8\b..,P-n=O1Q-/,M-r1mn-N-M1n99.8M1M/c/9M-M0N-M1n58M-c/-/mM1U/9r:-M1U/5O-r:-M.M-=P8M1n=Q-80--8\f./,P-n=O/Q-M/n5M-M.=c/mM/U/9O-r1mo-N.9.8M/U/5n.N0o-N.0mM-M0^^--M.o5_3_1N.M-n.O-:-88M/n=Q-M.80--80--80--8l-/m/mM.M0|1mM/M0x:.M1M.M0M/O.x:/M.1mM-M1M-M/M._)7--8<8-8-8-85-M-n/=%85-M-n0=%8 ..,P-nmO.Q-M.o_-_-_-_-=d/YM.o_^_-_-_-=d/QM.n_%_:_m-c/MM.n4g-eM.n.g-=M.M-_Zd0EM.n-c/aM.n_]_;_m-V0-d0-M.n_e_;_m-V0-d05M.=N-M.nmQ-M-8~./,M-U/1b/-M.oM_5+oM_5_TO0M-U/-O/U/5v1mM/U/1M0Z--O/M-U/5O-Z--z1mM-M.d05M-M/g--8<8-8..,/mM-n_15|1mM-_}S.n_1_I_m-U/-:.M-n_A_I_m-U/-O.v:.M-M.O-n_9_I_m-U/-|:.n_-_I_m-U/-M-n/!n_=_I_m-U/-c/-n_=_I_m-M-c/-n_1_I_m-n-c/-8<8-8_;../,/m/mM/M.O1M-U/-M-U/5O0x1mP-n=O/Q-M/n5M-M0M1n.n.=WM/U/5O0n_._-_-_-%t1mM/U/9GM0=-8M/n=Q-M-U/5N09.8M.M/s:.8M1r:-M-U/1M0M.M1_)7--8M-M0M1c/58}.0,M-U/-n_._-_-_-%t1m0mM-M.n9O/U/-O.n_-_-_-_-%t1mM.M/n1U/-n.n.=l8n.N.M0N/n.N0M/r:-888\x07./,P-n=O/Q-M/n1=e/,M/U/1O0n_-_-_-_-%t1mM-M.=}N-M0M/U/5n.n.=ln-M-n_._-_-_-%s:.G8M.=u8N-M/n=Q-M-8n./,M/n.O0N/0mM/n,s1mn-<8M.M0z1m-8M-M/N1M/n.N/M1Z--n[t:-8M/n/8u..,M-U/-O/U/5M-U/1b/-M.oM_5+oM_5_TO-z1m-8M/U/1M-O-n_,.M-Z--n.O-M-n_,.|Hg--8./,P-n=O/Q-/mM-U/-M-U/5O0M.v1mM/n5M-M0M.n.n.=^^M/U/5O-n_._-_-_-%t:.8n_._-_-_-%N-8M/n=Q-M-8\x7F./,M.U/5N/M.U/1N0M.U/-1mM0M0U/-n.c/-M/M/U/-n.O.c/-n-N0M.r1mM/=\n88M-M/c/1M-M0c/-8p.0,/mM/r:-0mM-Z--O1M.Z--O2s1mM-n.N-M.n.N.M/n.O/:.9/88M1M2N08M08\x7F-M-U/MM-U/Qn.n.=lM-U/-M-U/1n.n.=lM-U/9M-U/=n.n.=lM-U/mM-U/qn.n.=lM-U/yM-U/}n.n.=l8\x7F-M-U/-M-U/1n.n.=lM-U/9M-U/=n1n5=lM-U/EM-U/In5n5=lM-U/QM-U/Un1n1=lM-U/]M-U/an1n1=l8\f-n__>_m-U/-1m-8n__>_m-n,c/-n__H_m-U/-n__H_m-U/-n.n.=ln_!_H_m-M.c/-n__H_m-M-c/-n__H_m-M.c/-n__>_m-n__>_m-U/-n.c/-8^^..,/mM-1mM-n5O-M-U/-n.O/c/-M/:.M-=\n<8-8M.1m<8-8j..,M.1m0mM-U/-O/n_-_-_-_-%t1mM/M-n1U/-n.n.=l8M-nEN-M.n.O.:-888b..,M-U/-O/U/5M-U/1b/-M.oM_5+oM_5_TO-z1m-8M/U/1M-n_,.g--8[-M/M0=HO/1mM0M.M.M0xHO01mM/M-M0_)7--8M-M.=P8M/8Z-M.1m0mM-U/-M-n1U/-n.n.=lM-n9N-M.n.O.:-8880--8[..,P-n=O0Q-M0M.c/9M/M0n9n1=^_M/M-M.=^_M0n=Q-8\\..,M-n==O/mM-n,s:-M-M-U/1n.O.c/1M.:-M-n_E0=P880--8]..,M.n5O/M/U/-n.O/c/-M/r1m-8M-M.c/1M-n_!_1_m-c/-80--8_1/.1,P-n=O0Q-P-n_=3O/Q-M/M.c/_E0M/M-c/_A0M/M.c/_=0M/n5M/n_=0=3M/U/9N1/m/m/,M/U/5O.n_-_-_-_-%s1mn.N.M1=K9.8M/n_=0O2M/n=n_-0_)7--n5n_E0=HO-r:.M-M1c/AM-M.c/=n-N.M-n-c/5M-o_._-_-_-=d0-M-nEM2n_-0_)7--M-n58N-M0M.c/5M0M-n-M.Hc/1M0n-M-M.Hc/-M/n_=3Q-9.8-8M0U/-M0U/1M0U/5N-M0n=Q-M-8_#2.5,P-n=O4Q-P-nmO/Q-/m/mM-O1r1mnHN2n_:_>_m-N09.8M1U/-O-n_+_,_,_,4x1mn_|-N2n_l_-_m-N09.8M1M-n.c/-M1n5O3M3U/-n.O-c/-M-1mM/M3c/IM/M1c/EM/M1n5O-c/A/mn__>_m-U/-O0n_,_,_,_,4v1mn__>_m-M0n.c/-M.n_!_H_m-U/-x:.n__H_m-U/-N0M/n-c/eM/o_-_-_-_-_m-d/]M/M/n]c/MM/nQM-M0M.M/nMn1=2/,/m/mM/Z-Qn.s1mM/U/UN.M/U/aM/U/e=\x07M/U/]M/U/an1n9=ln__>_m-n__>_m-U/-n.c/-9.8n__>_m-n__>_m-U/-n.c/-M/U/aN-M/U/]O6n_-_-_-_-%s1mM-N.9.8M/U/eN5M/n-c/YM/o_-_-_-_-=d/QM5n9N2M-N00mM2r:/M/n.c/iM/n_;_._m-c/eM/M0V/1d/]M2n9N2M0n9N0M/nQM/n]n/=iO.r:-8M/U/QM/U/Un.n.=lM-M5=\x07M6M-n1n9=l8M1M1U/-n.c/-M3M3U/-n.O-c/-M-r1mM3=\n8n.N2n-N0M.=K9.8M/U/UO.M/U/Y=N0M/U/QM.n.n.=lM-M5=\x07M6M-n1n9=lM1M1U/-n.c/-M3M3U/-n.O-c/-M-r1mM3=\n8n-N2n-8N-M4M2c/5M4M-c/1M4M0c/-M/nmQ-918-8-8-8M/M2c/IM/M0c/EM/n-c/AM/n5M/nA=~M/U/5GM/U/9G-8M4U/-M4U/1M4U/5N-M4n=Q-M-80--80--80--80--80--80--8_-..1,P-n=O.Q-P-n=O/Q-M/n1M-=XM/U/5N-/,M/U/1n_-_-_-_-%s1mn.N0M-=KN1n-9.8M-8N-M.M0c/5M.M1c/1M.M-c/-M/n=Q-M.U/-M.U/1M.U/5N-M.n=Q-M-8_\x078/:,1+P-n=O5Q-P-n_}3O0Q-/m/mM-r1mnHN2n_:_>_m-N.9.8M-U/-1mn_|-N2n_l_-_m-N.9.8M-n,c/-M-n5O4M4U/-n.O1c/-M5/,/mM11mM0M4c/IM0M-c/EM0M-n5O;c/AM0M/c/_q3M0M.c/_m3M0M/c/_i3M0n_U0N1P-n_\r-O/Q-M/n-g-EM/n-c/AM/n-c/9M/M0n_i3O2V/-d0-M/M2U/5O2c/5M/M2c/=M/nMM/n2n.=<M/n_}-M/M/U/=M/U/9_Z=QM/M/V0MO=d0eM/M/V0UO>d0mM/V0]N?M/U/}N2M/U/N3M/V0N@M/U/iN9M/U/qN6M/M>_TO7n_-_-_-_-%sO:M/U/=M/U/9sn_1_4_m-n3=hM=_TN8/mM/U/AO<1mM1n_-_-_-_-%c/5M1M<c/-M:r1mM7M6n.n.=lM2M3n.n.=l9/8M8n_m-=P9.8M1M@d0MM1M3c/IM1M2c/EM1M?d0=M1M6c/9M1M7c/5M1M9c/1M1M8c/-8M/U/-O1n_-_-_-_-%t1mM1M/U/1n.n.=l8M/n_\r-Q-M0U/_U0N3M0U/_]0O6n_-_-_-_-%t1mM0U/_u0N2M0U/_q0N/M0U/_m0N7M0V0_e0N=M0U/_a0N8M0U/_Y0N:M0n-c/_q3M0o_-_-_-_-=d/_i3M/N./m/,0m/,/m/mM2n.z1mM2r:.9/8M.Z--:.n=M.Z-.O1M1n=|HN9M2n/N2n_&_;_m-N1M.n/9/8M0U/_m3O1M0U/_i3O.n_-_-_-_-%s:0GM0M0U/_q3c/_e3M0M1c/_a3M0M.c/_]3M0n_U0M0n_]3=3M0U/_Y0O1M0U/_U0O.n_-_-_-_-%s:0GM0nUM0n_]0n_-0_)7--M0M1c/QM0M.c/MM0U/_u/M0U/_y/n.n.=lM0M=d0_}/M0M8c/_y/M0M6c/_u/M0M:c/_q/M0M3c/_m/neN2/m0mM0M2nEV0-M-M2V0-\x7F:.M2n_\r-O2n_/t:-8n_\r*N20mM-M2O.n_)/O1U/-N3M1n-c/-M.n_!/O.V/-N=M.o_-_-_-_-=d/-M0M3c/_]0M0M=d0_U0M0nMO1M2O.n_/O3U/-M.n_/U/-n.n.=lM.n_!/M0U/_]0c/-M3M0V0_U0d/-M2n_\r-O2:-8M;=OM;M1n_50_)7--M7M/n.n.=lM-M-U/-n.c/-M4M4U/-n.O-c/-M-:5M4=\n958n_U_/_m-=N3M0nM=O918M2n.N2n.N9M.O1n.8N.M0M9c/_y3M0M1c/_u3M0n_i3M0n_u3n.=iO1r:-8M0U/_i3M0U/_m3n.n.=lM18N3M6M8n.n.=l8M7M/n.n.=l8M-M-U/-n.c/-M4M4U/-n.O-c/-M-r1mM4=\n8M3r:.M3=KN.n.9/8-8n-8O-c/1M5M.n-M-Hc/-M0n_}3Q-9.8M0M2c/IM0M.c/EM0n-c/AM0nAO/U/5N-M/U/1N.M/U/-1mM.M.U/-n.c/-M-M-U/-n.O/c/-n-N.M/r1mM-=\n88M0n5O/M-c/1M/M.c/-M0U/5GM0U/9G-8M5U/-M5U/1N-M5n=Q-M-8_p0.3,P-n=O0Q-P-nmO.Q-/m/mn__>_m-U/-O/n_,_,_,_,4v1mn__>_m-M/n.c/-M-n_!_H_m-U/-x:.M.nEn__H_m-U/-M-=4M.U/IN-M0/,/m/m/mM.U/EO1n_._-_-_-%t1mM.U/MN3M.naM.U/YM.U/]n-=6M.U/eN/M.U/aO2n_._-_-_-%t:.M1n_-_-_-_-%t1mM1M-n.n.=l8M/N-8n__>_m-n__>_m-U/-n.c/-9.8M.M.U/ic/QM.M/c/MM.M3c/IM.M-c/EM.n9M.nEn/=UM2n_-_-_-_-%t1mM2M/n.n.=l8M1n_-_-_-_-%t1mM1M-n.n.=l8n-N/n__>_m-n__>_m-U/-n.c/-M.U/=N-M.U/9O2n_-_-_-_-%t:.8n-N1M-=KN/n.9.8M-M.U/A=N1M2M-n.n.=ln-8c/5M0M/c/1M0M1c/-M.nmQ-9/8-8-8M0U/-M0U/1M0U/5N-M0n=Q-M-80--80--8Q-/mM-U/A1mM.n_m-=P9.8M-M.c/A8M-o-d/98L..,n5n_m-=HO.r1m-8M.M-n_m-_)7--M.8K..M-M.=/O/_~1,n_.52=FO-M/S.M-886-M-1m-8-8=-M.r1mM-M/==\x1B88_q004,/+./,P-n]O.Q-/mM-r1mnHN/n_:_>_m-N-9.8M-U/-O/n_+_,_,_,4x1mn_|-N/n_l_-_m-N-9.8M-M/n.c/-M-n5O0M0U/-n.O/c/-M/1mM-U/_	/O31mM-n_u/N4n-N/0mM.n=M4M/=jM.nIM.U/=M.U/A=f/,M.Z-ZO1n:z1mn-n.M1!n_E_\r-:.G8M1n;n5t8M2N2M3M/n.O/t:-88M-b/_M/N5M-b/\rN6M.o-d/QM.o.d/IM-n_U/M-n5M.nI=:N/M.n5n1=NM.U/5M.U/9M5M6M2_Z))_gM/_eM-V0_U/M-n_a/U/-M-n_e/U/-=0O7_~1,n_.52=FO/M7S.M/8N/M-M-U/-n.c/-M0M0U/-n.O-c/-M-r1mM0=\n8M.n]Q-M/9/8-8M.M/c/QM.M-c/MM.n-c/IM.M.nI=~M.U/-GM.U/1G-8O-R.N7M-=wM789-M.M-n.n.=l87-M-n_-/h.-84-n__>_m-80--8#..,P-nmO/Q-M/o_-_-_-_-=d/YM/o_^_-_-_-=d/QM/n_%_:_m-c/MM/n4g-eM/n.g-=M/n-c/aM/n_]_;_m-V0-d0-M/n_e_;_m-V0-d05M/M-M.!_Zd0EM/=N-M/nmQ-M-88_w;A-n_;_._m-8_H.7v{nyvq\fxrv{nyvq\f|}v|{p|\x7F\x7F}\fqnn{\0}}|\x7Frq\fr\x7F\0v|{\x7F|{t\fxv{qv{p|z}nvoyrsvyr\x7F\fsyy||\fyn\x7Ftr!M!M MM\x1B!M hM!M!!M\x1BM !------1-n_e_/_m-8.1-n_u_/_m-8_\'._-=-^^---.-------.-------2-------!M\x1B"MM! ]]]^^]^_]`]a]b]c]d]e]f^^]^^^^^^^_^^`^^a^^b^^c^^d^^e^^f^_]^_^^^_^_^_`^_a^_b^_c^_d^_e^_f`]`^^`^_```a`b`c`d`e`fa]a^^a^_a`aaabacadaeafb]b^^b^_b`babbbcbdbebfc]c^^c^_c`cacbcccdcecfd]d^^d^_d`dadbdcdddedfe]e^^e^_e`eaebecedeeeff]f^^f^_f`fafbfcfdfeff-n_!_1_m-8:^^---^_---`---a-n_R_2_m-8\v//-/1///////43/4444444444///////33333333333333333333333333////3/44444444444444444444444444////-n_1_4_m-8_R0\x1B!!( "!*M M(!"*YM#M!M!MM(%!*z\0r !!MM!M"Z !M"Z!M \x1BM!!\x1BZMZM ZM"\x1B!\x1BZM!ZM !ZM\x1B# ZM ZMZ!M"M"!\x1B!M%M\x1B&Z" M%!Z !M !!ZM&M"\x1B!Z\x1BM!ZM\x1B M M\x1B#!ZM ! M(!"*MM\x1B!MM& !MhMM!M!MM\x7Fy1-n_e_7_m-8.1-n_u_7_m-8_._1=-j---.-------.-------/-------M(!"*MMMM!!M "M#M(%!*hM!MM M&\x1B!MM MM\x1B!M\x1BYMO(!"*OhMM!M M!!M\x1B# \x1B!MM M!M"\x1B\x1B$\x1BM( "!*M(!"*hM"M& !------1-n_u_9_m-8.1-n__9_m-8_"2=-j---.-------.-------0------- "!MM MgM$\x1BM( "!*hM!MM M&--1-n_u_:_m-8.1-n__:_m-8_-3=-c---.-------.-------/-------\x1BM&MM\x1B!M(!"*hMM M! -------1-n_m_;_m-8.1-n_}_;_m-8V_%3=-^^---.-------.-------4--------=U_-&-n_6_<_m-8!M\x7FyT M !M M\x1B!Mn\0pvvhM  M!M!"MM\x7FyM YM$M$! M!M M}"\x1B&-1-n__<_m-8.1-n_-_=_m-8>_64=----.-------.-n_M_=_m-8[]^^^_`abcdefnopqrs\\!!g\\\\\\\\Ml))))W!!g\\\\$$$[!! g\\\\[\\[\x1B!\\[\\\x1B%[!lj[l]^^^_`abcdef-n_U_>_m-8l8---;---9---@---7---9---8---6---_<-=-_G-=-_U-=-_a-=-_t-=-_~-=-_\n-=-_-=-n__H_m-8>.-------_,_,_,_,b---1';

// pkg/src/core/inlined.ts
function compileInlined(text, options) {
  if (typeof text !== "string") return text;
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; ) {
    const code = text.charCodeAt(i++);
    const low = code >> 1 === 47 ? text.charCodeAt(i++) : code;
    bytes[length++] = (code === 95 ? 128 : 0) | low - 45 & 127;
  }
  return Reflect.construct(WebAssembly.Module, [bytes.subarray(0, length), options]);
}
function instantiate(text, imports) {
  try {
    return new WebAssembly.Instance(compileInlined(text), imports);
  } catch (cause) {
    const message = globalThis.WebAssembly ? `cannot start WebAssembly; a content security policy must allow 'wasm-unsafe-eval' (${cause})` : "this runtime has no WebAssembly";
    throw new MaybesetError("INVALID_OPTION", message, { cause });
  }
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
var ORDINARY = /^https?:\/\/[\w.-]{1,253}\//;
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
  if (SETTLED.test(text) && !UNSETTLED.test(text)) return text;
  try {
    const url = ORDINARY.test(text) ? new URL(text) : parseLoosely(withoutIgnored(text));
    const href = url?.href ?? "";
    if (!url || !href.includes("..")) return href;
    url.hostname = url.hostname.replace(/(?<!\.)\.+$/, "");
    return url.href;
  } catch {
    throw new MaybesetError("INVALID_URL", "this is not a URL, nor a host with or without a path");
  }
}
function parseLoosely(text, wrappers = 0) {
  if (WEB_SCHEME.test(text)) return parseWeb(text);
  if (WRAPPER.test(text)) {
    refuseIf(wrappers === MOST_WRAPPERS);
    return parseLoosely(text.replace(WRAPPER, ""), wrappers + 1);
  }
  const [, scheme, rest = ""] = SCHEME.exec(text) ?? [];
  if (scheme === void 0) return parseWithoutScheme(text);
  refuseIf(/^\s*https?:/i.test(rest));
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
  refuseIf(FOREIGN_PUNCTUATION.test(host));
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

// pkg/src/published/platform.ts
var builtin = ((name) => process.getBuiltinModule(name));

// pkg/src/core/queue.ts
function createQueue() {
  const latest = /* @__PURE__ */ new Map();
  return (key, work) => {
    const done = Promise.resolve(latest.get(key)).then(work, work);
    latest.set(key, done);
    return done.finally(() => latest.get(key) === done && latest.delete(key));
  };
}

// pkg/src/published/replace.ts
var DRAFT = /^\.maybeset-[\da-f-]{36}$/;
var RENAME_TIMEOUT = 1e4;
var CANNOT_SYNC_FOLDER = /* @__PURE__ */ new Set(["EPERM", "EISDIR", "EINVAL", "ENOTSUP", "EACCES"]);
var inTurn = createQueue();
var cleaned = { day: 0, folders: /* @__PURE__ */ new Set() };
async function replaceFile(path, content, { mode, syncsFolder = true, draftFolder } = {}) {
  const [fs, { dirname, join }, { promisify }] = [builtin("fs"), builtin("path"), builtin("util")];
  const folder = dirname(path);
  const draft = join(draftFolder ?? folder, `.maybeset-${builtin("crypto").randomUUID()}`);
  const descriptor = fs.openSync(draft, "wx", mode);
  try {
    if (mode !== void 0) fs.fchmodSync(descriptor, mode);
    if (typeof content === "function") content(descriptor);
    await inTurn(path, async () => {
      if (typeof content !== "function") await promisify(fs.writeFile)(descriptor, content);
      await promisify(fs.fsync)(descriptor);
      await fs.promises.rename(draft, path).catch(() => retryRename(draft, path));
      if (syncsFolder) await syncFolder(folder);
    });
  } finally {
    fs.closeSync(descriptor);
    await fs.promises.rm(draft, { force: true });
    await removeOldDrafts(folder);
  }
}
async function retryRename(draft, path) {
  const { retry } = (await Promise.resolve().then(() => (init_platform(), platform_exports))).default;
  await retry.rename({ timeout: RENAME_TIMEOUT })(draft, path);
}
async function syncFolder(path) {
  try {
    const folder = await builtin("fs/promises").open(path);
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!CANNOT_SYNC_FOLDER.has(error.code)) throw error;
  }
}
async function removeOldDrafts(folder) {
  const day = Math.floor(Date.now() / DAY);
  if (cleaned.day !== day) cleaned = { day, folders: /* @__PURE__ */ new Set() };
  if (cleaned.folders.has(folder)) return;
  cleaned.folders.add(folder);
  const { lstat, readdir, rm } = builtin("fs/promises");
  for (const name of await readdir(folder).catch(() => [])) {
    if (!DRAFT.test(name)) continue;
    const path = builtin("path").join(folder, name);
    await lstat(path).then(({ mtimeMs }) => mtimeMs < Date.now() - DAY ? rm(path) : void 0).catch(() => {
    });
  }
}

// pkg/src/published/disk.ts
function fileUrlOf(path) {
  return builtin("url").pathToFileURL(path);
}
function diskReader(folder) {
  let real;
  return {
    async read({ file, limit }) {
      try {
        const fs = builtin("fs/promises");
        if (!real || file === MANIFEST_FILE) real = await fs.realpath(folder);
        const path = `${real}/${file}`;
        checkSize(path, (await fs.stat(path)).size, limit);
        return await fs.readFile(path);
      } catch (cause) {
        if (cause instanceof MaybesetError) throw cause;
        throw new MaybesetError("FETCH_FAILED", `cannot read ${file} (${cause})`, { cause });
      }
    }
  };
}
async function diskCache(folder) {
  try {
    const [fs, v8] = [builtin("fs/promises"), builtin("v8")];
    await fs.mkdir(folder, { recursive: true });
    const real = await fs.realpath(folder);
    const pathOf = async (key) => `${real}/${await sha256(key)}`;
    return {
      get: async (key) => v8.deserialize(await fs.readFile(await pathOf(key))),
      put: async (key, value) => replaceFile(await pathOf(key), v8.serialize(value)).catch(throwUnusable)
    };
  } catch (cause) {
    throwUnusable(cause);
  }
}
function throwUnusable(cause) {
  const wording = (name) => `cannot use ${name} (${cause})`;
  throw optionError("INVALID_OPTION", "cacheDir", wording, { cause });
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
function backoff(failures) {
  return Math.min(2 ** failures, 120) * (500 - 100 * Math.random());
}

// pkg/src/published/web.ts
var TOLERATED_FAILURES = 7;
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
    async read({ file, limit, uncached, timeouts = 1 }) {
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
        const response = await new Promise((resolve, reject) => {
          signal.onabort = () => reject(signal.reason);
          if (isClosed || init.signal?.aborted) abort();
          else (request ?? fetch)(...args).then(resolve, reject);
        });
        ({ headers } = response);
        return response;
      };
      try {
        const settings = { ...init, ...uncached && noStore(url), signal };
        const bytes = await download(url.href, settings, limit, send);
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
function noStore(url) {
  const setting = { cache: "no-store" };
  try {
    return new Request(url.origin, setting) && setting;
  } catch {
    return void 0;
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
    const url = isPath ? fileUrlOf(`${place}`) : new URL(place, page);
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
    ...url.protocol === "file:" ? diskReader(url) : webReader(url, options)
  };
}

// pkg/src/core/database.ts
var STORE = "records";
var BLOCKED_MILLISECONDS = 5e3;
async function openDatabase(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = resultOf(opening);
  const database = await unlessBlocked(name, opened).catch((error) => {
    opened.then((late) => late.close()).catch(() => {
    });
    throw error;
  });
  database.onversionchange = () => database.close();
  return database;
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
async function transactOnce(name, mode, work) {
  const database = await openDatabase(name);
  return transact(database, mode, work).finally(() => database.close());
}

// pkg/src/published/cache.ts
var DATABASE = "maybeset-blocklists";
var BLOCKED_MILLISECONDS2 = 3e3;
function browserCache() {
  let isBlocked = false;
  async function use(mode, request) {
    const result = transactOnce(DATABASE, mode, (store) => resultOf(request(store)));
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
  const attempt2 = async (uncached) => {
    const bytes = await source.read({ ...wanted, limit, uncached }).catch(unlessTooLarge);
    const value = bytes && await check(bytes);
    if (value) return value;
    throw refusal(wanted.file, keys2, bytes);
  };
  return attempt2(wanted.uncached).catch(
    (error) => isUnavailable(error) ? Promise.reject(error) : attempt2(true)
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
  /** Starts a refresh if one is due at `now`. */
  poll(now) {
    if (now < this.#due) return;
    this.plan(this.#manifest, true);
    const work = new Promise((start2) => setIdleTimeout(start2)).then(this.#refresh).catch(() => {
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
  /** The unfinished ones, in order. The first `limit` of them are running. */
  #tasks = /* @__PURE__ */ new Map();
  #limit;
  #silence;
  #onAbandoned;
  constructor(limit, timeout, onAbandoned) {
    this.#limit = limit;
    this.#silence = Math.min(timeout, MAX_SILENCE);
    this.#onAbandoned = onAbandoned;
  }
  /** Waits for the task of `key`. If there is none, `work` becomes it. */
  async run(key, work) {
    const interval = this.#silence / 3;
    for (let other = this.#live(key); other; other = this.#live(key)) {
      if (await settlesWithin(other.done, interval)) return other.done;
    }
    const task = { beatAt: performance.now() };
    const heartbeat = setInterval(() => {
      task.beatAt = performance.now();
      this.#advance();
    }, interval);
    task.done = new Promise((start2) => task.start = start2).then(work).finally(() => {
      clearInterval(heartbeat);
      if (this.#tasks.get(key) === task) this.#tasks.delete(key);
      this.#advance();
    });
    this.#tasks.set(key, task);
    this.#advance();
    return task.done;
  }
  /** The task of `key`, unless it is abandoned, and then it is dropped. */
  #live(key) {
    const task = this.#tasks.get(key);
    if (!task || performance.now() - task.beatAt <= this.#silence) return task;
    this.#tasks.delete(key);
    this.#onAbandoned?.();
  }
  #advance() {
    let room = this.#limit;
    for (const [key, task] of this.#tasks) {
      if (!this.#live(key)) continue;
      if (room-- === 0) return;
      task.start();
    }
  }
};

// pkg/src/published/subscription.ts
var BASE_TIMEOUTS = 30;
function fetchManifest(source) {
  return source.read({ file: MANIFEST_FILE, limit: MAX_MANIFEST_BYTES, uncached: true });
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
      const message = "a refresh ended with its request; give waitUntil";
      this.#lastError = new MaybesetError("FETCH_FAILED", message);
    });
    this.#schedule = new Schedule(options, () => this.refresh());
    Object.freeze(this);
  }
  /** Starts from the cache if it can, and then no failure to refresh is fatal. */
  async start(refreshes) {
    const cached = await this.#readCache();
    const held = cached && await this.#load(cached).catch(() => void 0);
    this.#held = held;
    this.#isSaved = held?.files.base === cached?.files.base && held?.files.patch === cached?.files.patch;
    if (!held) await this.refresh();
    else if (refreshes || this.#hasExpired(Date.now())) await this.#tryRefresh();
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
    const { content, manifest } = this.edition;
    const now = Date.now();
    this.#schedule.poll(now);
    if (!this.#hasExpired(now)) return content;
    const message = `the folder expired at ${new Date(manifest.expires).toJSON()}; check its publisher`;
    throw new MaybesetError("EXPIRED", message, { cause: this.#lastError });
  }
  get lastError() {
    return this.#lastError;
  }
  /** What an asynchronous query must wait for before it asks `content`, if anything. */
  renewal() {
    return this.#hasExpired(Date.now()) ? this.#tryRefresh() : void 0;
  }
  refresh() {
    return this.#refreshes.run(0, async () => {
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
    });
  }
  /** Runs a query. If it fails, its files may have been replaced, so it gets a try at a later version. */
  async retrying(work) {
    const renewal = this.renewal();
    if (renewal) await renewal;
    const { content } = this;
    try {
      return await work(content);
    } catch (error) {
      const { manifest, content: held } = this.edition;
      if (held === content && manifest.version && !isUnavailable(error))
        await settlesWithin(this.refresh(), this.folder.source.timeout);
      if (this.edition.content === content) throw error;
      return work(this.content);
    }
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
  /** Whether the version held must no longer answer. */
  #hasExpired(now) {
    const manifest = this.#held?.manifest;
    return manifest?.failClosed && manifest.expires < now;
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
  const disk = cacheDir === void 0 ? void 0 : await diskCache(cacheDir);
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
      { file: bucketFile(buckets, number), limit: buckets.length, uncached: true },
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
    await this.subscription.renewal();
    const [finding] = this.has(url) ? await this.settle([url]) : [];
    return this.answer(finding ?? { verdict: "safe" });
  }
  /**
   * A lookup for each of `urls` in order, which downloads each bucket once. One that is not a URL has the
   * verdict `'invalid'`.
   */
  async lookupMany(urls) {
    checkBatch(urls);
    const all = [...urls];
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
    return findings.map((finding) => this.answer(finding));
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
  answer(finding) {
    const { verdict, lists = [], matched } = finding;
    return { verdict, lists, matched, stale: isStale(this.subscription.edition.manifest) };
  }
};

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
function isWebPage(url) {
  return /^https?:\/\//.test(url);
}
function withoutFragment(url) {
  return url.split("#", 1)[0] ?? url;
}

// pkg/src/extension/list.ts
var CONFIRM_MILLISECONDS = 4e3;
var ADDRESS_RANGE = /^[\da-f.:[\]]+\/\d+$/;
var List = class {
  source;
  /** Resolves once the cached list is loaded, or else when the first download starts. */
  ready;
  client;
  opening;
  constructor(source) {
    this.source = source;
    this.ready = new Promise(
      (resolve) => this.open(() => resolve(void 0)).then(resolve, resolve)
    );
  }
  /** When the version in use was published, in milliseconds. */
  get version() {
    return this.client?.info().publishedAt.getTime();
  }
  /** Downloads what has changed. Returns the error if the update fails or is refused. */
  async refresh() {
    try {
      const client = await this.open();
      await keepAwake(client.refresh());
      return client.info().lastError;
    } catch (error) {
      return error;
    }
  }
  /** Queries the local filter. A URL that cannot be checked counts as a hit, to be safe. */
  matches(url) {
    try {
      return this.client?.has(url) ?? false;
    } catch {
      return true;
    }
  }
  /** Confirms a hit with the list's server. An error or a timeout gives the verdict `'unconfirmed'`. */
  async lookup(url) {
    const answer = await Promise.race([
      this.client && keepAwake(this.client.lookup(url)).catch(() => void 0),
      delay(CONFIRM_MILLISECONDS)
    ]);
    const stale = this.client?.info().stale ?? true;
    return answer ?? { verdict: "unconfirmed", lists: [], matched: void 0, stale };
  }
  /** Whether the local filter matches every URL of `host`. This may be a false positive. */
  matchesWholeHost(host) {
    const pages = [`http://${host}/`, `http://${host}/any/page`];
    return pages.every((url) => this.matches(url)) && !this.client?.hasExceptions(host);
  }
  /** Whether every URL of `host` is confirmed to be listed. */
  async listsWholeHost(host) {
    if (!this.matchesWholeHost(host)) return false;
    const { verdict, matched = "" } = await this.lookup(`http://${host}/`);
    return verdict === "listed" && (isWithin2(host, matched) || ADDRESS_RANGE.test(matched));
  }
  open(onRequest) {
    this.opening ??= keepAwake(this.load(onRequest)).catch((error) => {
      this.opening = void 0;
      throw error;
    });
    return this.opening;
  }
  async load(onRequest) {
    this.client = await BlocklistClient.open(checkAddress(this.source.address), {
      ...this.source.publicKey !== void 0 && { publicKey: this.source.publicKey },
      refreshEvery: Infinity,
      refresh: false,
      fetch(url, init) {
        onRequest?.();
        return fetch(url, init);
      }
    });
    return this.client;
  }
};

// pkg/src/extension/settings.ts
var POLICY = "maybeset.policy";
var SITES = "maybeset.allowedSites";
var ADDRESS = "address";
var SETTINGS_KEYS = [POLICY, SITES, ADDRESS];
async function readSettings(options) {
  const stored = await chrome.storage.local.get(SETTINGS_KEYS).catch(logStorageError);
  const { list, publicKey, allowedSites = [] } = stored[POLICY] ?? await copyPolicy();
  const isEditable = options.editable === true && !list;
  const chosen = isEditable ? stored[ADDRESS] : void 0;
  const managed = [allowedSites].flat();
  return {
    source: {
      address: `${list || (chosen ?? options.list ?? "")}`,
      publicKey: publicKey ? `${publicKey}`.trim().split(/[\s,]+/) : options.publicKey
    },
    isEditable,
    allowedSites: stored[SITES] ?? [],
    managedSites: managed.flatMap((text) => parseHost(text) ?? []),
    ignoredSites: managed.filter((text) => !parseHost(text)).map(String)
  };
}
async function copyPolicy() {
  const policy = await chrome.storage.managed.get(["list", "publicKey", "allowedSites"]).catch(() => ({}));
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
async function saveSite(text, isAllowed2) {
  const site = parseHost(text);
  if (!site) throw new MaybesetError("INVALID_URL", "a site must be a host, such as shop.example");
  await navigator.locks.request(SITES, async () => {
    const { [SITES]: sites = [] } = await chrome.storage.local.get(SITES);
    const others = sites.filter((each) => each !== site);
    await chrome.storage.local.set({ [SITES]: isAllowed2 ? [...others, site].sort() : others });
  });
}

// pkg/src/extension/updater.ts
var ALARM = "maybeset.refresh";
var REFRESH_MINUTES = 30;
var RETRY_MINUTES = 1;
function isAllowed(host, { allowedSites, managedSites }) {
  return [...allowedSites, ...managedSites].some((site) => isWithin2(host, site));
}
var Updater = class {
  /** Resolves once any cached list is loaded, so the request that wakes the worker is checked too. */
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
    chrome.runtime.onStartup.addListener(() => {
    });
    this.resume();
  }
  async refresh() {
    const { list } = await this.state;
    await this.report();
    const error = await list.refresh();
    if (list !== (await this.state).list) return;
    const isWaiting = list.source.address && !list.client;
    await chrome.alarms.create(ALARM, {
      delayInMinutes: isWaiting ? RETRY_MINUTES : REFRESH_MINUTES,
      periodInMinutes: REFRESH_MINUTES
    });
    await this.outcome.set({ code: error?.code, message: error?.message });
    await this.onChange();
    await this.report();
  }
  async status() {
    const { settings, list } = await this.state;
    return statusOf(settings, list, await this.outcome.get() ?? {});
  }
  async setSite(site, isAllowed2) {
    await saveSite(site, isAllowed2);
    await this.reload();
  }
  /** If the list at `address` cannot be loaded, the old one stays. */
  async setAddress(address) {
    const { source, isEditable } = (await this.state).settings;
    if (!isEditable) {
      const message = "the list's address is fixed, by the extension or by an administrator";
      throw new MaybesetError("INVALID_OPTION", message);
    }
    const trial = new List({ ...source, address });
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
  /** Refreshes if there is no list, or no saved outcome: the browser or extension has just started. */
  async resume() {
    const { list } = await this.state;
    copyPolicy();
    if (!list.client || !await this.outcome.get()) await this.refresh();
  }
  async reload() {
    const before = this.state;
    const after = before.then((previous) => this.load(previous));
    this.state = after;
    if ((await before).list !== (await after).list) {
      await this.outcome.remove();
      this.refresh();
    }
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
    if (!list.matches(url) || this.falsePositives.has(url) || isAllowed(hostOf(url), settings)) {
      return false;
    }
    return !(await this.passes.get())?.some((pass) => covers(pass, target));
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
  return parseHost(host) === host && list.matchesWholeHost(host) && !isAllowed(host, settings);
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
    handlers[call.maybeset](call.text, tab?.id ?? chrome.tabs.TAB_ID_NONE).then(
      (result) => respond({ result }),
      ({ code, message }) => respond({ error: { code, message } })
    );
    return true;
  });
}
async function ask(name, text = "") {
  const call = { maybeset: name, text };
  const { result, error } = await chrome.runtime.sendMessage(call);
  if (error) throw new MaybesetError(error.code, error.message);
  return result;
}

// pkg/src/extension/options.ts
var NAMES = ["list", "publicKey", "unsigned", "warningPage", "editable", "onStatus"];
function checkSetup(options) {
  checkOptions(options, NAMES);
  const { list, publicKey, unsigned, warningPage = "", editable = false, onStatus } = options;
  if (list !== void 0) checkAddress(list);
  if (publicKey === void 0 !== (unsigned === true)) {
    const message = "give either publicKey, or unsigned: true for a list with no signature";
    throw new MaybesetError("INVALID_OPTION", message);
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
function holdRequests(checker, warner) {
  async function hold(request) {
    const { url, tabId } = request;
    const kind = request.type === "main_frame" ? "page" : "subresource";
    if (isOwnFetch(request) || !await checker.shouldBlock({ kind, url, tabId })) return {};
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
    check(item, suggest);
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
    await checkOpenTabs(checker, warner);
  });
  const checker = new Checker(updater);
  const warner = new Warner(options.warningPage ?? "warning.html");
  watchDocuments(checker, warner);
  if (currentBrowser() === "firefox") {
    holdRequests(checker, warner);
  } else {
    watchRequests(checker, warner);
    holdDownloads(checker, warner);
  }
  answerPages({
    status: () => updater.status(),
    refresh: () => updater.refresh(),
    setAddress: (address) => updater.setAddress(address),
    allowSite: (site) => updater.setSite(site, true),
    disallowSite: (site) => updater.setSite(site, false),
    lookup: (url) => checker.lookup(url),
    pass: (url, tabId) => checker.pass(tabId, url),
    stepsBack: (_, tabId) => warner.stepsBack(tabId)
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
