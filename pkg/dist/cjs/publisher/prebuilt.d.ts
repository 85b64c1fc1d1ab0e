import type { Bytes } from '../core/keys.js';
import { type FolderOptions } from './folder-options.js';
import { type Publication } from './run.js';
/** The options of {@link publishPrebuilt}. The kind, rate, seed and metadata are those of the file. */
export interface PublishPrebuiltOptions extends FolderOptions {
    /** With `true`, the file may have no keys. */
    allowEmpty?: boolean | undefined;
    /** A folder that has exact answers needs `false`, which turns them off. They cannot be made without the keys. */
    confirm?: false | undefined;
}
/**
 * Writes a `.mset` file that was built elsewhere, unchanged, to a folder of static files for `FilterClient`.
 * The file must hold a static filter, an exact set, a static map, or an xor or binary fuse filter. There
 * are no patches, so clients download the whole file whenever it changes.
 *
 * @example
 * await publishPrebuilt(await readFile('hot.mset'), { out: 'site/hot', sign: 'private.pem' });
 */
export declare function publishPrebuilt(file: Bytes, options: PublishPrebuiltOptions): Promise<Publication>;
