// One run of a publisher. It takes no lock:
//
//   1. read the manifest     2. write new files     3. replace the manifest, if it is unchanged     4. remove
//
// Every new file has a new name, so at every moment the folder holds one whole version. Of two runs that
// start from the same version, the second to reach step 3 fails.

import { isBelievable, isInFuture } from '../published/dates.js';
import { type Contents, FORMAT, type Manifest } from '../published/manifest.js';
import { SHARD_MANIFEST_FILE } from '../shards/manifest.js';
import { lifetimeOf } from './duration.js';
import { migrated } from './earlier-formats.js';
import { type FolderOptions, isS3, signersOf, storeAt } from './folder-options.js';
import { grouped, overtaken, quotedError, type Reporter } from './messages.js';
import { isPublished } from './names.js';
import { namesIn, type OwnManifest, type StateRefs, sealed } from './own-manifest.js';
import { notSigned, type Previous, type Trust, trustedManifest } from './previous.js';
import { planRemovals } from './retention.js';
import type { Publication, Release, Run } from './run.js';
import { readBuilt } from './shards/folder.js';
import { StateFiles } from './state.js';
import type { Store, StoredManifest } from './stores/store.js';
import { checkTerms, type Terms, termsOf, usualLifetime } from './terms.js';
import { Transfer } from './transfer.js';

const KINDS_WITH_STATE = ['static', 'url-blocklist'];
const STATE_IS_LOST =
  "the last run's state is missing, or is for another manifest or key; writing a new base, and checking only the whole set for shrinking";

/** @internal Makes the folder hold the release that `make` returns. */
export async function publishTo(
  options: FolderOptions,
  listener: Partial<Reporter>,
  make: (run: Run) => Promise<Release>,
): Promise<Publication> {
  const { out: place, expires } = options;
  const askedLifetime = expires === undefined ? undefined : lifetimeOf(expires);
  checkTerms(options);
  const signers = await signersOf(options);
  const store = await storeAt(place, signers);
  const trust = {
    place,
    signers,
    first: options.first === true,
    unsigned: options.unsigned === true,
  };
  const warnings: string[] = [];
  const warn = (message: string): void => {
    warnings.push(message);
    listener.warn?.(message);
  };
  const reporter = { progress() {}, inform() {}, ...listener, warn };
  const transfer = new Transfer(store, reporter.progress);
  const stateFiles = new StateFiles(transfer, signers);

  const stored = await store.getManifest();
  const { manifest, built } = await readFolder(store, stored, trust);
  const previous = manifest && (await previousOf(manifest, transfer, stateFiles));
  if (previous && !previous.state && hasState(previous.manifest)) warn(STATE_IS_LOST);
  if (!stored && !built && !trust.first && [...(await store.list()).keys()].some(isPublished)) {
    warn(
      'the folder has files of a version but no manifest, so no setting or size is taken from it',
    );
  }
  const terms = termsOf(options, previous?.manifest, signers.length > 0, warn);
  const lifetime = askedLifetime ?? usualLifetime(terms, previous?.manifest);
  const run = { place, previous, built, transfer, reporter };
  const { release, fields, removals } = await writeFiles(run, make, stateFiles, lifetime).catch(
    async (error) => {
      for (const each of new Set([transfer, stateFiles.transfer])) await each.undo();
      throw error;
    },
  );
  if (trust.first) warn(`starting afresh, with ${settingsInWords(release, terms)}`);
  if (!(await store.swapManifest(sealed({ ...fields, ...terms }, signers), stored)))
    throw overtaken(place);

  const { files, bytes } = transfer.written;
  if (isS3(place))
    reporter.inform(`uploaded ${grouped(files)} files, ${grouped(bytes)} bytes, and the manifest`);
  await removals().catch((error) => warn(`old files stay until the next run (${error.message})`));
  const isSame = previous && filesId(previous.manifest) === filesId(release.contents);
  const { update, byteLength } = isSame ? { update: 'none' as const, byteLength: 0 } : release;
  const [publishedAt, expiresAt] = [new Date(fields.version), new Date(fields.expires)];
  return { count: release.notes.count, update, byteLength, publishedAt, expiresAt, warnings };
}

function hasState({ kind, notes }: OwnManifest): boolean {
  return KINDS_WITH_STATE.includes(kind) && !notes.isPrebuilt;
}

/** What the folder holds, as far as this run may use it. */
async function readFolder(
  store: Store,
  stored: StoredManifest | undefined,
  trust: Trust,
): Promise<{ manifest?: Manifest | undefined; built?: Run['built'] }> {
  const { place, signers, first } = trust;
  const manifest = stored && (await trustedManifest(stored.bytes, trust));
  // Format 1 was for blocklists alone, and a built set may lie beside one.
  if (first || (manifest && manifest.maybeset > 1)) return { manifest };
  const built = (await readBuilt(store))?.info();
  if (built && signers.length > 0) throw notSigned(place);
  if (isS3(place)) {
    // Were this to start afresh by itself, emptying the bucket would switch every guard off.
    const wording = (name: string) =>
      `${place}: it has no manifest; if this is the first run, give ${name}`;
    throw quotedError('INCOMPATIBLE', 'first', wording);
  }
  return built ? { built } : { manifest };
}

async function previousOf(
  manifest: Manifest,
  transfer: Transfer,
  stateFiles: StateFiles,
): Promise<Previous> {
  if (manifest.maybeset < FORMAT) return migrated(manifest, transfer);
  const own = manifest as OwnManifest;
  const { state, hashes } = own.notes;
  const baseHashes = () => stateFiles.readHashes().then((found) => (found ? [found] : []));
  return { manifest: own, state: await stateFiles.read({ state, hashes }), baseHashes };
}

/** Writes all of the new version but its manifest, and gives the fields of that. */
async function writeFiles(
  run: Run,
  make: (run: Run) => Promise<Release>,
  stateFiles: StateFiles,
  lifetime: number,
): Promise<{ release: Release; fields: Omit<OwnManifest, 'checksum'>; removals(): Promise<void> }> {
  const { previous, transfer, reporter } = run;
  const release = await make(run);
  const { contents, shards } = release;
  const stateRefs = release.state && (await saveState(release.state, stateFiles, reporter));
  await transfer.finish();

  const version = versionAfter(previous, reporter);
  const notes = {
    sequence: (previous?.manifest.notes.sequence ?? 0) + 1,
    ...release.notes,
    ...stateRefs,
  };
  const named = new Set([...namesIn({ ...contents, notes }), ...(shards?.names ?? [])]);
  const before = previous && {
    named:
      shards && !shards.before
        ? undefined
        : new Set([...namesIn(previous.manifest), ...(shards?.before ?? [])]),
    dropped: previous.manifest.notes.dropped,
  };
  const listed = await transfer.store.list();
  const plan = await planRemovals(transfer, listed, {
    version,
    sequence: notes.sequence,
    named,
    before,
  });
  await transfer.finish();
  const cache = stateFiles.isApart ? stateFiles.transfer.store : undefined;
  const cached = [...((await cache?.list().catch(() => undefined))?.keys() ?? [])];

  const fields = {
    maybeset: FORMAT,
    version,
    expires: version + lifetime,
    ...contents,
    notes: { ...notes, dropped: plan.dropped },
  };
  async function removals(): Promise<void> {
    const { store } = transfer;
    await store.remove(plan.removals);
    await cache?.remove(cached.filter((name) => !named.has(name)));
    // A built set's manifest would keep clients on that set. It is emptied, since many uploads remove nothing.
    const hasBuilt = contents.summary && listed.has(SHARD_MANIFEST_FILE);
    if (hasBuilt && (await readBuilt(store).catch(() => undefined))) {
      await store.put(SHARD_MANIFEST_FILE, new Uint8Array());
    }
  }
  return { release, fields, removals };
}

async function saveState(
  { baseHashes, ...state }: NonNullable<Release['state']>,
  stateFiles: StateFiles,
  { warn }: Reporter,
): Promise<StateRefs> {
  try {
    const refs = await stateFiles.write(state, baseHashes);
    await stateFiles.transfer.finish();
    return refs;
  } catch (error) {
    stateFiles.unlessApart(error);
    warn(
      `the state cannot be saved, so the next run will write a new base (${(error as Error).message})`,
    );
    return {};
  }
}

/** A date, so that clients follow a publisher that has lost its folder. */
function versionAfter(previous: Previous | undefined, { warn }: Reporter): number {
  const before = previous?.manifest.version ?? 0;
  if (isInFuture(before)) {
    warn(
      `the version before is dated ${new Date(before).toISOString()}; check this machine's clock`,
    );
  }
  return isBelievable(before) ? Math.max(Date.now(), before + 1) : Date.now();
}

function filesId({ base, patch, buckets, changes, summary }: Contents): string {
  return JSON.stringify([base, patch, buckets, changes, summary]);
}

function settingsInWords({ contents, notes }: Release, terms: Terms): string {
  const { kind, buckets, summary } = contents;
  const confirm = kind === 'static' ? Boolean(buckets) : undefined;
  const lists = notes.lists?.join(' and ') || undefined;
  const settings = {
    kind,
    rate: notes.falsePositiveRate,
    seed: notes.seed,
    shards: summary?.shards,
    confirm,
    lists,
    'folder name': terms.folderName,
    'fail closed': terms.failClosed,
  };
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return given.map((pair) => pair.join(' ')).join(', ');
}
