// Carries the messages of a sync. What they say is Rust's to decide.

import { download } from '../core/download.js';
import { typeName, wrongValue } from '../core/errors.js';
import { asBytes, type Bytes } from '../core/keys.js';
import * as wasm from '../generated/seen.js';

/** Delivers a message to another copy's `respond`, and resolves to what that returned. */
export type SendMessage = (message: Uint8Array<ArrayBuffer>) => Bytes | PromiseLike<Bytes>;

/** @internal Reads the set's clock, makes a call that may change it, and passes the change on. */
export type Access = <Result>(call: (set: wasm.SeenSet) => Result) => Result;

/** A set that never stops changing must not keep a sync from ending. */
const MAX_PASSES = 3;

export function senderFor(target: SendMessage | string | URL, init?: RequestInit): SendMessage {
  if (typeof target === 'function') return target;
  if (typeof target !== 'string' && typeName(target) !== 'URL') {
    throw wrongValue('INVALID_OPTION', 'what sync() sends to', 'a function or a URL', target);
  }
  const headers = new Headers(init?.headers);
  // Frameworks leave a body unread unless it has a type.
  if (!headers.has('content-type')) headers.set('content-type', 'application/octet-stream');
  return (body) => download(target, { method: 'POST', ...init, headers, body });
}

export function messageBytes(message: Bytes): Uint8Array {
  const bytes = asBytes(message);
  if (bytes) return bytes;
  const expected = 'an attached Uint8Array or ArrayBuffer';
  throw wrongValue('CORRUPT_DATA', 'a sync message', expected, message);
}

/** @internal Exchanges messages until both sides have all changes, with those made on the way. */
export async function synchronize(access: Access, send: SendMessage): Promise<void> {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (await exchangeUndisturbed(access, send)) return;
  }
}

/** One exchange. Says whether the set stayed as it was while it waited for replies. */
async function exchangeUndisturbed(access: Access, send: SendMessage): Promise<boolean> {
  const exchange = wasm.SeenExchange.create();
  const nextRequest = () => access((set) => [exchange.request(set), set.revision()] as const);
  let isUndisturbed = true;
  try {
    for (let [request, revision] = nextRequest(); request; [request, revision] = nextRequest()) {
      const reply = messageBytes(await send(request));
      access((set) => {
        isUndisturbed &&= set.revision() === revision;
        exchange.receive(set, reply);
      });
    }
    return isUndisturbed;
  } finally {
    exchange.free();
  }
}
