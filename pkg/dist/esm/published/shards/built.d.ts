import type { Folder } from '../folder.js';
import { type Manifest } from '../manifest.js';
import type { Source } from '../source.js';
import { type Shards } from './shards.js';
/** The manifest of a published folder, or else that of a built one. */
export declare function fetchEitherManifest(source: Source): Promise<Uint8Array>;
export declare function readEitherManifest(bytes: Uint8Array, keys: CryptoKey[]): Promise<Manifest>;
export declare function builtShards(bytes: Uint8Array, folder: Folder): Shards;
