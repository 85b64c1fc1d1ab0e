export declare function readPrivateSites(): Promise<string[]>;
export declare function changePrivateSites(edit: (sites: string[]) => string[]): Promise<void>;
/** In Firefox, forgets the sites once no private tab is left, and then calls `onForgotten`. */
export declare function forgetWithLastTab(onForgotten: () => unknown): void;
