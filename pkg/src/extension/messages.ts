// How the extension's pages call the guard, which runs in the background.

import { type ErrorCode, MaybesetError } from '../core/errors.js';
import { isOwn } from './browser.js';
import type { GuardLookup } from './list.js';
import type { GuardStatus } from './status.js';

/** The result type of each call, by its name. */
interface Results {
  status: GuardStatus;
  refresh: unknown;
  setAddress: unknown;
  allowSite: unknown;
  disallowSite: unknown;
  lookup: GuardLookup;
  pass: unknown;
  stepsBack: number;
}

/** The page that makes a call. */
interface Caller {
  tabId: number;
  isPrivate: boolean;
}

type Handlers = {
  [Name in keyof Results]: (text: string, caller: Caller) => Promise<Results[Name]>;
};

interface Call {
  /** The call's name. This field tells the guard's messages from the extension's other messages. */
  maybeset?: keyof Results;
  text: string;
  /** The page says this itself, since a popup has no tab from which the guard could tell. */
  isPrivate: boolean;
}

interface Reply<Result> {
  result: Result;
  error?: { code: ErrorCode; message: string };
}

export function answerPages(handlers: Handlers): void {
  chrome.runtime.onMessage.addListener((call: Call | null, { url, tab }, respond) => {
    // Ignore content scripts: they run in web pages, which must not control the guard.
    if (!call?.maybeset || !isOwn(url)) return false;
    const caller = { tabId: tab?.id ?? chrome.tabs.TAB_ID_NONE, isPrivate: call.isPrivate };
    handlers[call.maybeset](call.text, caller).then(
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
  const call: Call = { maybeset: name, text, isPrivate: chrome.extension.inIncognitoContext };
  const { result, error }: Reply<Results[Name]> = await chrome.runtime.sendMessage(call);
  if (error) throw new MaybesetError(error.code, error.message);
  return result;
}
