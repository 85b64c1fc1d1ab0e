/** One URL that a link may be read as, and where it stands in the original text. */
export interface Reading {
    url: string;
    index: number;
    length: number;
}
