import type { FileHandle } from 'node:fs/promises';
/** The path that a caller gave as text or as a `file:` URL. */
export declare function pathOf(path: string | URL): string;
/** Writes those of `files` that `folder` does not already hold intact, in order. */
export declare function ensureFiles(folder: string, files: [string, Uint8Array][]): Promise<void>;
export declare function readIfPresent(path: string): Promise<Buffer | undefined>;
/** An empty temporary file, to write and then read. */
export declare function openScratchFile(): Promise<FileHandle>;
