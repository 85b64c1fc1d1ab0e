import { type FileRef, type Manifest } from '../published/manifest.js';
import type { Signer } from './private-key.js';
/** The two files of the state. */
export interface StateRefs {
    state?: FileRef | undefined;
    hashes?: FileRef | undefined;
}
/**
 * What the manifest says for the next run. The settings are here, where they are signed but public, so
 * that a run with no state, such as one that stops signing, changes none of them and keeps their guards.
 */
export interface Notes extends StateRefs {
    /** How many versions the folder has had. */
    sequence: number;
    count: number;
    falsePositiveRate?: number | undefined;
    /** In decimal. */
    seed?: string | undefined;
    isSeedRandom?: true | undefined;
    /** The options, such as `knownAbsent`, whose lists the version was published with. */
    lists?: string[] | undefined;
    /** Whether the base was built elsewhere. Such a version has no state. */
    isPrebuilt?: true | undefined;
    dropped?: FileRef | undefined;
}
export interface OwnManifest extends Manifest {
    notes: Notes;
}
/** The files and folders that `manifest` names itself, which leaves out its shards. */
export declare function namesIn(manifest: Pick<OwnManifest, 'base' | 'patch' | 'buckets' | 'changes' | 'notes'>): string[];
/** The file of a manifest. What is signed is all of it before `checksum`. */
export declare function sealed(fields: object, signers: Signer[]): Uint8Array;
