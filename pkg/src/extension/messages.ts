// How the extension's pages call the guard, which runs in the background.

import { type ErrorCode, MaybesetError } from '../core/errors.js';
import type { Lookup } from '../published/index.js';
import { isOwn } from './browser.js';
import type { GuardStatus } from './status.js';

/** The result type of each call, by its name. */
interface Results {
  status: GuardStatus;
  refresh: unknown;
  setAddress: unknown;
  allowSite: unknown;
  disallowSite: unknown;
  lookup: Lookup;
  pass: unknown;
  stepsBack: number;
}

type Handlers = {
  [Name in keyof Results]: (text: string, tabId: number) => Promise<Results[Name]>;
};

interface Call {
  /** The call's name. This field tells the guard's messages from the extension's other messages. */
  maybeset?: keyof Results;
  text: string;
}

interface Reply<Result> {
  result: Result;
  error?: { code: ErrorCode; message: string };
}

export function answerPages(handlers: Handlers): void {
  chrome.runtime.onMessage.addListener((call: Call | null, { url, tab }, respond) => {
    // Ignore content scripts: they run in web pages, which must not control the guard.
    if (!call?.maybeset || !isOwn(url)) return false;
    handlers[call.maybeset](call.text, tab?.id ?? chrome.tabs.TAB_ID_NONE).then(
      (result) => respond({ result }),
      ({ code, message }) => respond({ error: { code, message } }),
    );
    return true;
  });
}

export async function ask<Name extends keyof Results>(
  name: Name,
  text = '',
): Promise<Results[Name]> {
  const call: Call = { maybeset: name, text };
  const { result, error }: Reply<Results[Name]> = await chrome.runtime.sendMessage(call);
  if (error) throw new MaybesetError(error.code, error.message);
  return result;
}
