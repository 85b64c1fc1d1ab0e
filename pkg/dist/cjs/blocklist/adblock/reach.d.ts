/** Whether some URL can match `glob`, which is in lower case and escaped. In doubt, it can. */
export declare function canMatch(glob: string, isForHost: boolean): boolean;
/** `name` as a URL has it, unless the parser would make another host of it, as it does of `10.1`. */
export declare function hostOf(name: string): string | undefined;
/** Whether some host that `glob` can match passes each of `hostLists`, as `Options` describes them. */
export declare function canPass(glob: string, isForHost: boolean, hostLists: string[][]): boolean;
