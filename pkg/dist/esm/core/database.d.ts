/** Opens, or creates, the database `name`. While that is blocked, this waits. */
export declare function connect(name: string): Promise<IDBDatabase>;
/** Like `connect`, but gives up if the database stays blocked. */
export declare function openDatabase(name: string): Promise<IDBDatabase>;
/** Stops waiting for a `request` to open or delete a database. The browser still has it queued. */
export declare function unlessBlocked<Result>(name: string, request: Promise<Result>): Promise<Result>;
export declare function resultOf<Result>(request: IDBRequest<Result>): Promise<Result>;
/**
 * Runs `work` in one transaction, and settles once that has committed or aborted. If `work` throws,
 * nothing is written. `work` may await only `resultOf`, since an idle transaction commits at once.
 */
export declare function transact<Result>(database: IDBDatabase, mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Result>): Promise<Result>;
/** As `transact`, on a new connection, which it then closes. */
export declare function transactOnce<Result>(opening: Promise<IDBDatabase>, mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Result>): Promise<Result>;
