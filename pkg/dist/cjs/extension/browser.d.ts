export type Browser = 'chrome' | 'firefox';
/** Match patterns for the requests that the guard checks. */
export declare const ORIGINS: string[];
export declare const PERMISSIONS: Record<Browser, string[]>;
/** Only Firefox lets an extension hold a request until it has an answer. */
export declare function currentBrowser(): Browser;
/** Whether `url` is this extension's origin, or a file of this extension. */
export declare function isOwn(url: string | undefined): boolean;
/** Keeps the worker running until `work` settles. A pending `fetch` does not count as activity. */
export declare function keepAwake<Result>(work: Promise<Result>): Promise<Result>;
export declare function delay(milliseconds: number): Promise<void>;
/** Ignores the failure of a call on a tab or frame, which may have been closed in the meantime. */
export declare function ifStillOpen<Result>(call: Promise<Result>): Promise<Result | undefined>;
