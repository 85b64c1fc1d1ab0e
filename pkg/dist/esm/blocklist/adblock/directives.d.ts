/** Follows the conditional sections of one list. No name, such as `env_mobile`, is true. */
export declare class Sections {
    /** Whether each open section is kept, the innermost last. */
    private readonly open;
    private dropped;
    get isKept(): boolean;
    /** Takes a line that starts with `!`, and returns why it cannot be followed, if it cannot. */
    follow(line: string): string | undefined;
    private enter;
}
