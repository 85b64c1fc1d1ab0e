/** Indices in the text, in the order in which they come. */
export interface Host {
    /** The earliest that the link may start. */
    earliest: number;
    /** Where it most likely starts: at its scheme, or else at its name. */
    start: number;
    nameStart: number;
    nameEnd: number;
    /** The latest that the host and its port may end. */
    end: number;
    hasScheme: boolean;
    /** Whether a port or a path comes directly after this name. */
    isContinued: boolean;
    /** Whether a path, a query or a fragment starts at `end`. */
    hasPath: boolean;
}
export declare function hostsIn(text: string): Generator<Host>;
