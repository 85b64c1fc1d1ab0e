export interface Unescaped {
    text: string;
    /** The index in the original of what is at `index` in `text`. */
    originOf(index: number): number;
}
export declare function unescapeText(original: string): Unescaped;
