/** The decoded values in the query and the fragment of `link`. */
export declare function valuesIn(link: string): string[];
/** `value` as one word, which is how a browser reads the target of a redirect. */
export declare function asOneWord(value: string): string;
/** Unlike `decodeURIComponent`, this takes a stray `%`. */
export declare function decoded(value: string): string;
