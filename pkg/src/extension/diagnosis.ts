// Computes the guard's status, and shows it on the toolbar.

import { currentBrowser, ORIGINS } from './browser.js';
import type { List } from './list.js';
import type { Settings } from './settings.js';
import type { GuardStatus, Problem } from './status.js';

/** The error of the last update. Both fields are missing if the update succeeded. */
export interface Outcome {
  code?: string | undefined;
  message?: string | undefined;
}

export async function statusOf(
  { source, privateSites, ...settings }: Settings,
  { client, isExpired: hasFailedClosed }: List,
  outcome: Outcome,
  isPrivate: boolean,
): Promise<GuardStatus> {
  const { address } = source;
  const { code, message } = address ? outcome : ({} as Outcome);
  const info = client?.info();
  const list = info && {
    count: info.count,
    byteLength: info.byteLength,
    publishedAt: info.publishedAt.getTime(),
    expiresAt: info.expiresAt.getTime(),
  };
  const isExpired = list !== undefined && list.expiresAt < Date.now();
  const found: Record<Problem, unknown> = {
    noAccess: !(await chrome.permissions.contains({ origins: ORIGINS })),
    noAddress: !address,
    noList: address && !list,
    failedClosed: hasFailedClosed,
    expired: isExpired && !hasFailedClosed,
    futureDate: info?.stale && !isExpired,
    updateRefused: code === 'UNTRUSTED',
    updateFailed: message && code !== 'UNTRUSTED',
    badPolicy: settings.ignoredSites.length,
  };
  const problems = (Object.keys(found) as Problem[]).filter((problem) => found[problem]);
  const holdsRequests = currentBrowser() === 'firefox';
  const allowedSites = [...new Set([...settings.allowedSites, ...(isPrivate ? privateSites : [])])];
  return { ...settings, allowedSites, problems, error: message, list, address, holdsRequests };
}

/** Shows `!` on the toolbar button if there is a problem. An extension may have no such button. */
export function showBadge({ problems }: GuardStatus): Promise<void> | undefined {
  return chrome.action?.setBadgeText({ text: problems.length > 0 ? '!' : '' });
}
