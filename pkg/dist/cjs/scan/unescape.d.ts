/** The escapes to undo, in order. Defanging is last, since its brackets may be escaped. */
export type Escapes = RegExp[];
export declare const ALL_ESCAPES: Escapes;
/** Without those that add or remove white space, which a browser may read as they are written. */
export declare const SURE_ESCAPES: Escapes;
/** Tags and comments that a reader does not see, between two characters of a link: `bad<b>.example`. */
export declare const TAGS_IN_WORDS: RegExp;
export interface Unescaped {
    text: string;
    /** The index in the original of what is at `index` in `text`. */
    originOf(index: number): number;
}
export declare function unescapeText(original: string, escapes: Escapes): Unescaped;
