/** Opens, or creates, the database `name`. */
export declare function openDatabase(name: string): Promise<IDBDatabase>;
export declare function resultOf<Result>(request: IDBRequest<Result>): Promise<Result>;
/**
 * Runs `work` in one transaction, and settles once that has committed or aborted. If `work` throws,
 * nothing is written. `work` may await only `resultOf`, since an idle transaction commits at once.
 */
export declare function transact<Result>(database: IDBDatabase, mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Result>): Promise<Result>;
