/** Punycode takes quadratic time. DNS resolves no name of even a quarter of this length. */
export declare const LONGEST_INTERNATIONAL_HOST = 1024;
/**
 * The URL that a browser would visit for `input`, as the platform writes it. For a URL with no host it
 * is the empty string, which is in no list.
 */
export declare function hrefOf(input: unknown): string;
/** Whether `text` is surely a URL of a named host that the platform's parser would leave as it is. */
export declare function isSettled(text: string): boolean;
/** The platform's parser is lenient, and takes `a.example,phishing` for a name. */
export declare function isHost(hostname: string): boolean;
/** `text` less what browsers ignore: tabs, line breaks, and controls and space around it. */
export declare function withoutIgnored(text: string): string;
