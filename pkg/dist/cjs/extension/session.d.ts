/** A value in `storage.session`: it survives a restart of the worker, but not of the browser. */
export declare class SessionValue<Value> {
    private readonly key;
    constructor(name: string);
    get(): Promise<Value | undefined>;
    set(value: Value): Promise<void>;
    change(edit: (value: Value | undefined) => Value): Promise<void>;
    remove(): Promise<void>;
}
