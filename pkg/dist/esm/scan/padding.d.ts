/** `url` with an overlong host as a browser reads it. If that is still too long, DNS cannot resolve it. */
export declare function unpadded(url: string): string;
