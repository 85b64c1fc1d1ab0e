export interface Wanted {
    file: string;
    /** In bytes. Any more is `TOO_LARGE`. */
    limit: number;
    cache?: RequestCache | undefined;
    /** How many times the usual timeout it gets. */
    timeouts?: number;
}
export interface Reader {
    read(wanted: Wanted): Promise<Uint8Array>;
    /** Stops the downloads that are under way, and refuses any more. */
    close?(): void;
}
