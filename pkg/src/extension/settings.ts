// The settings in effect. An administrator's override the user's, which override the guard's options.

import { MaybesetError } from '../core/errors.js';
import { delay } from './browser.js';
import type { GuardOptions } from './options.js';
import { changePrivateSites, readPrivateSites } from './private-sites.js';
import type { GuardStatus } from './status.js';
import { parseHost } from './urls.js';

const POLICY = 'maybeset.policy';
const SITES = 'maybeset.allowedSites';
const ADDRESS = 'address';
export const SETTINGS_KEYS: (keyof Stored)[] = [POLICY, SITES, ADDRESS];
const POLICY_KEYS = ['list', 'publicKey', 'folderName', 'allowedSites'] as const;
/** How long checks wait for a policy of which there is no copy yet. It still applies once it arrives. */
const POLICY_WAIT_MILLISECONDS = 250;

/** What an administrator may set. The values are `unknown`, since Firefox does not validate them. */
type Policy = Partial<Record<(typeof POLICY_KEYS)[number], unknown>>;

interface Stored {
  [POLICY]?: Policy;
  [SITES]?: string[];
  [ADDRESS]?: string;
}

export interface ListSource {
  /** Empty if no list is set. */
  address: string;
  publicKey: GuardOptions['publicKey'];
  folderName: string | undefined;
  snapshot: string | undefined;
}

export interface Settings
  extends Pick<GuardStatus, 'isEditable' | 'allowedSites' | 'managedSites' | 'ignoredSites'> {
  source: ListSource;
  privateSites: string[];
}

/** `choice` is an address to use in place of the one that the user has saved. */
export async function readSettings(options: GuardOptions, choice?: string): Promise<Settings> {
  const stored = await chrome.storage.local.get<Stored>(SETTINGS_KEYS).catch(logStorageError);
  const policy =
    stored[POLICY] ?? (await Promise.race([copyPolicy(), delay(POLICY_WAIT_MILLISECONDS)]));
  const { list, publicKey, folderName, allowedSites = [] } = policy ?? {};
  const isEditable = options.editable === true && !list;
  const chosen = isEditable ? (choice ?? stored[ADDRESS]) : undefined;
  const address = `${list || (chosen ?? options.list ?? '')}`;
  // The options' folder name and snapshot describe the options' list, and no other.
  const own = address === (options.list ?? address) ? options : {};
  const managed = [allowedSites].flat();
  return {
    source: {
      address,
      publicKey: publicKey ? `${publicKey}`.trim().split(/[\s,]+/) : options.publicKey,
      folderName: folderName ? `${folderName}` : own.folderName,
      snapshot: own.snapshot,
    },
    isEditable,
    allowedSites: stored[SITES] ?? [],
    privateSites: await readPrivateSites(),
    managedSites: managed.flatMap((text) => parseHost(text) ?? []),
    ignoredSites: managed.filter((text) => !parseHost(text)).map(String),
  };
}

/**
 * Copies the administrator's policy to local storage, where the guard reads it. After Chrome starts,
 * managed storage takes seconds to answer, and pages would go unchecked for that long.
 */
export async function copyPolicy(): Promise<Policy> {
  const policy = await chrome.storage.managed
    .get<Policy>([...POLICY_KEYS])
    // Firefox rejects if there is no policy.
    .catch(() => ({}));
  const copy = (await chrome.storage.local.get<Stored>(POLICY).catch(logStorageError))[POLICY];
  if (JSON.stringify(copy) !== JSON.stringify(policy)) {
    await chrome.storage.local.set({ [POLICY]: policy }).catch(logStorageError);
  }
  return policy;
}

/** If local storage fails, as on a full disk, the guard runs on the policy and its own options. */
function logStorageError(error: unknown): Stored {
  console.error(error);
  return {};
}

export function saveAddress(address: string): Promise<void> {
  return chrome.storage.local.set({ [ADDRESS]: address });
}

/** A private window allows a site only for private windows, but can remove any site that it shows. */
export async function saveSite(
  text: string,
  isAllowed: boolean,
  isPrivate: boolean,
): Promise<void> {
  const site = parseHost(text);
  if (!site) throw new MaybesetError('INVALID_URL', 'a site must be a host, such as shop.example');
  const edit = (sites: string[]) => {
    const others = sites.filter((each) => each !== site);
    return isAllowed ? [...others, site].sort() : others;
  };
  if (isPrivate) await changePrivateSites(edit);
  if (isPrivate && isAllowed) return;
  await navigator.locks.request(SITES, async () => {
    const { [SITES]: sites = [] } = await chrome.storage.local.get<Stored>(SITES);
    await chrome.storage.local.set({ [SITES]: edit(sites) });
  });
}
