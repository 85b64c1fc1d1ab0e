// Publishing a blocklist: what `maybeset blocklist publish` and the function `publishBlocklist` share.

import { DEFAULT_RATE, FeedReader } from '../../blocklist/feed-reader.js';
import { withoutExtraDots } from '../../blocklist/formats/entry.js';
import { UrlBlocklist } from '../../blocklist/url-blocklist.js';
import { adopt } from '../../core/binding.js';
import { MaybesetError } from '../../core/errors.js';
import { forgotten, grouped, type Reporter } from '../messages.js';
import { asPatchOrBase, type Patchable } from '../patches.js';
import {
  checkSameClient,
  type FolderOptions,
  type Publication,
  publishTo,
} from '../publication.js';
import { EntryHashes } from './buckets.js';
import { type FeedContext, readFeed } from './feeds.js';
import { readGoodLists, type Take } from './good-lists.js';
import { HostGuard } from './guard.js';
import type { Input, OnRead } from './input.js';
import { type Notes, notesOf } from './notes.js';
import { checkFeedSizes, checkSize, type FeedNote, type FeedSize, saltOf } from './shrink.js';

const KIND = 'url-blocklist';
const LIST_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} ._-]{0,62}[\p{L}\p{M}\p{N}])?$/u;
/** A bucket has a byte for an entry's list. */
const MAX_NAMES = 256;
/** Each list of what is good, and its note in the manifest. */
const GOOD_LISTS = { knownGood: 'hasKnownGood', allow: 'hasAllow', protect: 'hasProtect' } as const;

/** A list that is left out is not the same as an empty one, which is dropped on purpose. */
export type Inputs = { feeds: Input[] } & {
  [List in keyof typeof GOOD_LISTS]?: Input[] | undefined;
};

export interface BlocklistPlan extends FolderOptions {
  falsePositiveRate?: number | undefined;
  allowShrink?: boolean | undefined;
  /** How many of the hosting suffixes that are listed to name in the warning. */
  suffixesShown: number;
  onRead: OnRead;
}

export async function publishInputs(
  inputs: Inputs,
  plan: BlocklistPlan,
  reporter: Partial<Reporter>,
): Promise<Publication> {
  const { out, onRead } = plan;
  checkNames(inputs.feeds);
  return publishTo(plan, reporter, async (previous, reporter) => {
    checkSameClient(out, previous, KIND);
    const before = previous && notesOf(previous, out);
    for (const [list, wasGiven] of Object.entries(GOOD_LISTS)) {
      if (before?.[wasGiven] && !inputs[list as keyof Inputs]) throw forgotten(out, list);
    }
    const { falsePositiveRate = before?.falsePositiveRate ?? DEFAULT_RATE } = plan;
    const guard = await HostGuard.create();
    const [entries, hashes] = [new FeedReader({ falsePositiveRate }), new EntryHashes()];
    try {
      const salt = await saltOf(out);
      const context = { entries, guard, hashes, salt, onRead };
      const goodLists = await readAllGood(inputs, context);
      const sizes = await readFeeds(inputs.feeds, before?.feeds ?? [], context);
      const { count, ...next } = build(entries);
      if (plan.allowShrink !== true) {
        checkFeedSizes(sizes, before?.feeds ?? []);
        checkSize('the list', before?.count, count);
      }
      warnOfHostingSuffixes([...guard.hostingSuffixes], plan.suffixesShown, reporter);

      const comparable = before?.falsePositiveRate === falsePositiveRate ? previous : undefined;
      const { base, patch, patchBytes, ...download } = await asPatchOrBase(
        next,
        out,
        comparable,
        reporter,
      );
      const { buckets, files } = hashes.toBuckets();
      const feeds = sizes.map(({ tag, count, endsLines }) => ({ tag, count, endsLines }));
      const notes: Notes = { count, falsePositiveRate, ...goodLists, feeds };
      return {
        ...download,
        count,
        contents: { kind: KIND, base, patch, buckets },
        files: [...download.files, ...files, [salt, new Uint8Array()]],
        notes: { ...notes, patchBytes },
      };
    } finally {
      entries.free();
    }
  });
}

function checkNames(feeds: Input[]): void {
  const names = new Set(feeds.map(({ name }) => name));
  const wrong = [...names].find((name) => name !== undefined && !LIST_NAME.test(name));
  if (wrong === undefined && names.size <= MAX_NAMES) return;
  const rule = 'up to 64 letters and digits, with spaces, dots, dashes or underscores between';
  const message =
    wrong === undefined
      ? `there are ${names.size} lists, over the limit of ${MAX_NAMES}; give some the same name`
      : `${JSON.stringify(wrong)} cannot name a list; use ${rule}`;
  throw new MaybesetError('INVALID_OPTION', message);
}

async function readAllGood(
  { knownGood, allow, protect }: Inputs,
  { entries, guard, onRead }: FeedContext & { guard: HostGuard },
): Promise<Pick<Notes, 'hasKnownGood' | 'hasAllow' | 'hasProtect'>> {
  const read = (inputs: Input[] | undefined, take: Take) =>
    readGoodLists(inputs ?? [], take, onRead);
  const hostOf = (href: string) => withoutExtraDots(new URL(href).hostname);
  return {
    hasKnownGood: await read(knownGood, ({ href }) => void entries.addKnownGood(href)),
    hasAllow: await read(allow, (entry) => entries.allow(entry)),
    hasProtect: await read(protect, ({ href }) => void guard.protect(hostOf(href))),
  };
}

async function readFeeds(
  feeds: Input[],
  previous: FeedNote[],
  context: FeedContext,
): Promise<FeedSize[]> {
  const sizes: FeedSize[] = [];
  for (const feed of feeds) sizes.push(await readFeed(feed, previous, context));
  if (sizes.some(({ count }) => count > 0)) return sizes;
  const message = 'no feed has an entry that can be used; nothing was published';
  throw new MaybesetError('INVALID_KEY', message);
}

function build({ handle }: FeedReader): Patchable & { count: number } {
  const list = adopt(UrlBlocklist, () => handle.binding.build());
  const [base, { count }] = [list.toBytes(), list.info()];
  list.free();
  return {
    count,
    base,
    keys: handle.call((binding) => binding.baseKeys()),
    patchFor: (earlier, keys) =>
      UrlBlocklist.fromBytes(earlier).handle.call((old) =>
        old.createPatchFromKeys(keys, handle.binding),
      ),
  };
}

function warnOfHostingSuffixes(suffixes: string[], shown: number, { warn }: Reporter): void {
  if (suffixes.length === 0) return;
  const rest = suffixes.length - shown;
  // Only the command line shortens the list.
  const more = rest > 0 ? `, and ${grouped(rest)} more (--verbose shows them all)` : '';
  const names = suffixes.slice(0, shown).join(', ');
  warn(`these host other people's sites, which are all blocked: ${names}${more}`);
}
