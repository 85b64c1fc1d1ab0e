import {
  baseFile,
  bucketFile,
  bucketSeal,
  damaged,
  HASH_BYTES,
  type Manifest,
  patchFile,
  prefixOf,
  readManifest,
  sha256,
  toHex,
} from './manifest.js';
import { UrlReader } from './url-reader.js';

/**
 * `'safe'`: not listed. `'listed'`: confirmed. `'unconfirmed'`: flagged, and very likely listed, but
 * the confirmation could not be had.
 */
export type Verdict = 'safe' | 'listed' | 'unconfirmed';

/** Reads a file of a published folder. */
export type Source = (file: string) => Promise<Uint8Array>;

/** The files of one version, as they were downloaded. */
export interface EditionFiles {
  manifest: Uint8Array;
  base: Uint8Array;
  patch: Uint8Array | undefined;
}

/** One version of a published list, checked and loaded. */
export class Edition {
  readonly manifest: Manifest;
  readonly files: EditionFiles;
  readonly list: UrlReader;

  private constructor(manifest: Manifest, files: EditionFiles) {
    this.manifest = manifest;
    this.files = files;
    this.list = UrlReader.fromBytes(files.base);
    if (files.patch) this.list.applyPatch(files.patch);
  }

  /** Loads `files`, unless they are not the ones that their manifest names. */
  static async load(files: EditionFiles): Promise<Edition> {
    return Edition.checked(await readManifest(files.manifest), files);
  }

  private static async checked(manifest: Manifest, files: EditionFiles): Promise<Edition> {
    const { base, patch } = manifest;
    if ((await sha256(files.base)) !== base) throw damaged(baseFile(base));
    if (patch && (await sha256(files.patch ?? '')) !== patch) throw damaged(patchFile(patch));
    return new Edition(manifest, { ...files, patch: patch ? files.patch : undefined });
  }

  /** Loads the version that `manifest` describes, reading only the files that `held` lacks. */
  static async read(manifest: Uint8Array, source: Source, held?: Edition): Promise<Edition> {
    const wanted = await readManifest(manifest);
    if (held && wanted.version <= held.manifest.version) return held;
    const [base, patch] = await Promise.all([
      held?.manifest.base === wanted.base ? held.files.base : source(baseFile(wanted.base)),
      held?.manifest.patch === wanted.patch
        ? held.files.patch
        : wanted.patch === null
          ? undefined
          : source(patchFile(wanted.patch)),
    ]);
    return Edition.checked(wanted, { manifest, base, patch });
  }

  /** A hit is `'safe'` only once intact buckets of this version have cleared all its candidates. */
  async verify(url: string | URL, source: Source): Promise<Verdict> {
    if (!this.list.has(url)) return 'safe';
    try {
      const buckets = new Map<number, string[] | undefined>();
      let verdict: Verdict = 'safe';
      for (const name of this.list.candidates(url)) {
        const hash = await sha256(name);
        const prefix = prefixOf(hash, this.manifest.prefixBits);
        if (!buckets.has(prefix)) buckets.set(prefix, await this.readBucket(prefix, source));
        const bucket = buckets.get(prefix);
        if (bucket?.includes(hash)) return 'listed';
        if (!bucket) verdict = 'unconfirmed';
      }
      return verdict;
    } catch {
      return 'unconfirmed';
    }
  }

  /** Its hashes; undefined if it is missing, damaged or of another version. */
  private async readBucket(prefix: number, source: Source): Promise<string[] | undefined> {
    const bytes = await source(bucketFile(this.manifest, prefix)).catch(() => new Uint8Array());
    const [hashes, seal] = [bytes.subarray(0, -HASH_BYTES), bytes.subarray(-HASH_BYTES)];
    if (toHex(seal) !== (await bucketSeal(this.manifest, prefix, hashes))) return undefined;
    return toHex(hashes).match(/.{64}/g) ?? [];
  }
}
