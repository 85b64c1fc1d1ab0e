/** A mark of a URL, in the brackets that a report puts around it. */
export const DEFANGED = /\[(\.|:|:\/\/|\/)\]|\[dot\]|\(\.\)|\{\.\}/gi;

/** Undoes what reports do to a URL so that nobody follows it, as in `hxxps://bad[.]example`. */
export function refang(text: string): string {
  return text.replace(DEFANGED, (_, mark = '.') => mark).replace(/^hxxp(?=s?:\/)/i, 'http');
}
