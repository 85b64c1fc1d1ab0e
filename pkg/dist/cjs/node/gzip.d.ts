export declare function isGzip(path: string): boolean;
/**
 * Packs `pieces` as one gzip member, since browsers refuse several. Node's gzip stream is
 * asynchronous, and the data might change meanwhile. So each piece is deflated on its own.
 */
export declare function gzip(pieces: Iterable<Uint8Array>): Generator<Uint8Array>;
/**
 * Unpacks every member of a gzip file. Node does so too, but stops without a word at zero bytes between
 * two, as tapes and some log writers leave.
 */
export declare function gunzip(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer>;
