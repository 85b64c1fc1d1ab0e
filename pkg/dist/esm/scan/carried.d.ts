/** The decoded values in the query and the fragment of `link`. */
export declare function valuesIn(link: string): string[];
/**
 * The value of the HTML attribute that starts at `index`, if it has what would end a link in prose.
 * A browser reads on past that, and drops the line breaks.
 */
export declare function brokenAttributeAt(text: string, index: number): string | undefined;
/** `value` as one word, which is how a browser reads the target of a redirect. */
export declare function asOneWord(value: string): string;
