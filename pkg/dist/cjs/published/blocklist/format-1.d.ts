import { type Confirm } from '../confirmation.js';
import type { Folder } from '../folder.js';
import { type BucketsRef, type Manifest } from '../manifest.js';
/** Like `readManifest`, for this format too. */
export declare function readAnyManifest(bytes: Uint8Array, keys: CryptoKey[]): Promise<Manifest>;
/** It had no lists, and so no list's number in a name. */
export declare function digestOfFormat1(name: string): Promise<Uint8Array>;
export declare function confirmerOfFormat1(folder: Folder, buckets: BucketsRef): Confirm;
