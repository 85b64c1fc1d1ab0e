/** Records recent redirects, since Chrome reports only the first and the last URL of a download. */
export declare class Redirects {
    /** Maps each URL to the URL that last redirected to it. The oldest entry is first. */
    private readonly sources;
    constructor();
    /** The redirect chain from `first` to `last`, including both, in reverse order. */
    between(first: string, last: string): string[];
    private add;
}
