/** A mark of a URL, in the brackets that a report puts around it. */
export const DEFANGED = /[[({](?:\.|:|:\/\/|\/|dot)[\])}]/gi;

/** Undoes what reports do to a URL so that nobody follows it, as in `hxxps://bad[.]example`. */
export function refang(text: string): string {
  return text
    .replace(DEFANGED, (mark) => mark.slice(1, -1).replace(/dot/i, '.'))
    .replace(/^hxxp(?=s?:\/)/i, 'http');
}
