/**
 * Runs one task at a time for each key, and `limit` in all, in order. A tab whose timers are throttled can
 * make a task seem abandoned, so a task must be safe to run twice at once.
 */
export declare class SharedTasks<Result> {
    #private;
    constructor(limit: number, timeout: number, onAbandoned?: () => void);
    /**
     * Waits for the task of `key`. If there is none, `work` becomes it. A call `inBackground` may end with
     * its request at any moment, so it does not give a silent task time to beat again.
     */
    run(key: number, work: () => Promise<Result>, inBackground?: boolean): Promise<Result>;
}
