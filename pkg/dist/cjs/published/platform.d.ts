/** One of Node's modules. It is not imported, since a bundler would try that for browsers too. */
export declare const builtin: typeof process.getBuiltinModule;
/**
 * package.json maps `#retrying-fs` to the package stubborn-fs in Node. Other bundles get this stand-in,
 * which renames just once more. Every client imports this file anyway, so it needs no chunk of its own.
 */
declare const _default: {
    retry: {
        rename: () => unknown;
    };
};
export default _default;
