import { type Manifest } from '../published/manifest.js';
import { type FolderOptions } from './folder-options.js';
export type Terms = Pick<Manifest, 'folderName' | 'failClosed'>;
export declare function checkTerms({ folderName, failClosed }: FolderOptions): void;
export declare function termsOf(options: FolderOptions, previous: Manifest | undefined, isSigned: boolean, warn: (message: string) => void): Terms;
/** The lifetime of a fail-closed folder bounds how long a wrong answer can last, so it stays too. */
export declare function usualLifetime({ failClosed }: Terms, previous: Manifest | undefined): number;
