// Chrome cannot ask the guard before it sends a request, but it applies `declarativeNetRequest` rules.
// The list holds only hashes, so a host gets its rules only after it is requested and confirmed as
// listed.

type Rule = chrome.declarativeNetRequest.Rule;
type NewRule = Omit<Rule, 'id'>;

/** Lower ids are left to the rest of the extension. */
const FIRST_ID = 2_000_000_000;
const SCHEMES = ['http', 'https', 'ws', 'wss'];
/** Enough for 1,000 hosts, and below Chrome's limit of 5,000 session rules for an extension. */
const MAX_RULES = 1000 * SCHEMES.length;

/** Tells the rules for sites that are allowed in private windows from those for "Continue anyway". */
const PRIVATE_PRIORITY = 2;

/** One of Chrome's two sets of rules: dynamic rules are saved to disk, and session rules are not. */
type Store = 'Dynamic' | 'Session';

/** Passes the guard's rules to `decide`, oldest first, and applies its changes, all under a lock. */
async function edit(
  store: Store,
  decide: (rules: Rule[]) => { add?: NewRule[]; remove?: Rule[] },
): Promise<void> {
  await navigator.locks.request('maybeset.rules', async () => {
    const all = await chrome.declarativeNetRequest[`get${store}Rules`]();
    const rules = all.filter(({ id }) => id >= FIRST_ID).sort((a, b) => a.id - b.id);
    const { add = [], remove = [] } = decide(rules);
    if (add.length + remove.length === 0) return;
    const nextId = (rules.at(-1)?.id ?? FIRST_ID) + 1;
    await chrome.declarativeNetRequest[`update${store}Rules`]({
      addRules: add.map((rule, index) => ({ ...rule, id: nextId + index })),
      removeRuleIds: remove.map(({ id }) => id),
    });
  });
}

export class Rules {
  /** Where blocking rules go. A private window must leave no trace on disk, so it uses memory. */
  private readonly store: Store = chrome.extension.inIncognitoContext ? 'Session' : 'Dynamic';
  /** Hosts whose rules exist or are being written. This saves reading the store for each request. */
  private readonly blocked = new Set<string>();

  async block(host: string): Promise<void> {
    if (this.blocked.has(host)) return;
    this.blocked.add(host);
    // One rule for each scheme, since `||host` or `requestDomains` alone would match subdomains too.
    const add = SCHEMES.map((scheme) =>
      ruleFor('block', [host], { urlFilter: `|${scheme}://${host}^` }),
    );
    try {
      await edit(this.store, (rules) => {
        if (rules.some((rule) => blockedBy(rule) === host)) return {};
        const remove = rules.filter(blockedBy).slice(0, add.length - MAX_RULES);
        for (const rule of remove) this.blocked.delete(blockedBy(rule) ?? '');
        return { add, remove };
      });
    } catch (error) {
      this.blocked.delete(host);
      throw error;
    }
  }

  async unblock(shouldUnblock: (host: string) => boolean): Promise<void> {
    for (const store of new Set<Store>([this.store, 'Session'])) {
      await edit(store, (rules) => {
        this.blocked.clear();
        const hosts = new Set(rules.flatMap((rule) => blockedBy(rule) ?? []).filter(shouldUnblock));
        return { remove: rules.filter((rule) => hosts.has(blockedBy(rule) ?? '')) };
      });
    }
  }

  /** Overrides the blocking rules in one tab: at equal priority, Chrome prefers an `allow` rule. */
  allowInTab(site: string, tabId: number): Promise<void> {
    return edit('Session', () => ({ add: [ruleFor('allow', [site], { tabIds: [tabId] })] }));
  }

  /** Overrides the blocking rules for `sites` in each of `tabIds`, in place of the last call's. */
  allowPrivately(sites: string[], tabIds: number[]): Promise<void> {
    const add = tabIds.map((tabId) => ({
      ...ruleFor('allow', sites, { tabIds: [tabId] }),
      priority: PRIVATE_PRIORITY,
    }));
    return edit('Session', (rules) => ({
      add: sites.length > 0 ? add : [],
      remove: rules.filter(({ priority }) => priority === PRIVATE_PRIORITY),
    }));
  }

  forgetTab(tabId: number): Promise<void> {
    return edit('Session', (rules) => ({
      remove: rules.filter(({ condition }) => condition.tabIds?.includes(tabId)),
    }));
  }
}

function ruleFor(type: 'allow' | 'block', hosts: string[], condition: Rule['condition']): NewRule {
  // Without `resourceTypes`, a rule would not apply to top-level pages.
  const resourceTypes = Object.values(chrome.declarativeNetRequest.ResourceType);
  return { action: { type }, condition: { ...condition, requestDomains: hosts, resourceTypes } };
}

function blockedBy({ action, condition }: Rule): string | undefined {
  return action.type === 'block' ? condition.requestDomains?.[0] : undefined;
}
