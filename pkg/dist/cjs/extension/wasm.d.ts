/** Resolves once the module can be started. */
export declare function loadModule(): Promise<void>;
