/** A mark of a URL, in the brackets that a report puts around it. */
export declare const DEFANGED: RegExp;
/** Undoes what reports do to a URL so that nobody follows it, as in `hxxps://bad[.]example`. */
export declare function refang(text: string): string;
