/** Such as a soft hyphen or a zero-width space. A browser drops them from a host. */
export declare const INVISIBLE: string;
/** The three dots of East Asian text that a browser takes for a dot in a host. */
export declare const WIDE_DOTS = "\u3002\uFF0E\uFF61";
/** Punctuation that is usual inside a URL, and so ends one only if no more of it follows. */
export declare const URL_PUNCTUATION = "[-._~%?#=&+@:$]";
/** Any other punctuation or symbol, and what is invisible. A link may end before each. */
export declare const SEPARATOR: string;
/** A letter of a script that may follow a link with no space, or just as well be part of it. */
export declare const OTHER_SCRIPT: string;
/** A letter of a script in which one word may follow another with no space. */
export declare const UNSPACED: string;
