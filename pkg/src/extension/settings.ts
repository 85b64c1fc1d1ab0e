// The settings in effect. An administrator's override the user's, which override the guard's options.

import { MaybesetError } from '../core/errors.js';
import type { GuardOptions } from './options.js';
import type { GuardStatus } from './status.js';
import { parseHost } from './urls.js';

const POLICY = 'maybeset.policy';
const SITES = 'maybeset.allowedSites';
const ADDRESS = 'address';
export const SETTINGS_KEYS: (keyof Stored)[] = [POLICY, SITES, ADDRESS];

/** What an administrator may set. The values are `unknown`, since Firefox does not validate them. */
type Policy = Partial<Record<'list' | 'publicKey' | 'allowedSites', unknown>>;

interface Stored {
  [POLICY]?: Policy;
  [SITES]?: string[];
  [ADDRESS]?: string;
}

export interface ListSource {
  /** Empty if no list is set. */
  address: string;
  publicKey: GuardOptions['publicKey'];
}

export interface Settings
  extends Pick<GuardStatus, 'isEditable' | 'allowedSites' | 'managedSites' | 'ignoredSites'> {
  source: ListSource;
}

export async function readSettings(options: GuardOptions): Promise<Settings> {
  const stored = await chrome.storage.local.get<Stored>(SETTINGS_KEYS).catch(logStorageError);
  const { list, publicKey, allowedSites = [] } = stored[POLICY] ?? (await copyPolicy());
  const isEditable = options.editable === true && !list;
  const chosen = isEditable ? stored[ADDRESS] : undefined;
  const managed = [allowedSites].flat();
  return {
    source: {
      address: `${list || (chosen ?? options.list ?? '')}`,
      publicKey: publicKey ? `${publicKey}`.trim().split(/[\s,]+/) : options.publicKey,
    },
    isEditable,
    allowedSites: stored[SITES] ?? [],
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
    .get<Policy>(['list', 'publicKey', 'allowedSites'])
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

export async function saveSite(text: string, isAllowed: boolean): Promise<void> {
  const site = parseHost(text);
  if (!site) throw new MaybesetError('INVALID_URL', 'a site must be a host, such as shop.example');
  await navigator.locks.request(SITES, async () => {
    const { [SITES]: sites = [] } = await chrome.storage.local.get<Stored>(SITES);
    const others = sites.filter((each) => each !== site);
    await chrome.storage.local.set({ [SITES]: isAllowed ? [...others, site].sort() : others });
  });
}
