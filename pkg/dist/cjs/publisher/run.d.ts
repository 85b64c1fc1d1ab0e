/** What a publisher did. */
export interface Publication {
    /** How many keys or entries the new version has. */
    count: number;
    /** What a current client must download besides the manifest. With `'none'`, only the dates are new. */
    update: 'base' | 'patch' | 'shards' | 'none';
    /** The size of that update, in bytes. */
    byteLength: number;
    /** The date of the new version. */
    publishedAt: Date;
    /** When clients will call it stale. */
    expiresAt: Date;
    /** What the command line would have warned of. */
    warnings: string[];
}
