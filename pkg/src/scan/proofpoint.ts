// The encodings of Proofpoint's URL Defense. Version 1 is an ordinary query parameter.

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const REWRITTEN = /^[^?#]*?urldefense[\w.]{0,20}\/v([23])\/(?:url\?|__)/i;
const SHORTEST_RUN = 2;

/** The URL that `link` stands for, if Proofpoint rewrote it. */
export function proofpointTarget(link: string): string | undefined {
  const [start, version] = REWRITTEN.exec(link) ?? [];
  if (!start) return undefined;
  return (version === '2' ? decodeV2 : decodeV3)(link.slice(start.length));
}

/** The parameter `u` is percent-encoded, with `-` for `%` and `_` for `/`. */
function decodeV2(query: string): string | undefined {
  const encoded = query.replaceAll('-', '%').replaceAll('_', '/');
  return new URLSearchParams(encoded).get('u') ?? undefined;
}

/**
 * `URL__;BYTES!SIGNATURE`. Some characters of the URL are moved to BYTES, as UTF-8 in base64url.
 * `*` stands for one byte, and `**` and a digit of base64url for a run of them.
 */
function decodeV3(rest: string): string {
  const [url = '', trailer = ''] = rest.split('__;', 2);
  const digits = /^[\w-]*/.exec(trailer)?.[0] ?? '';
  // One digit too many is no byte, and `atob` would refuse them all for it.
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  const bytes = atob(whole.replaceAll('-', '+').replaceAll('_', '/'));
  let used = 0;
  return url.replace(/\*(?:\*([\w-]))?/g, (_, digit?: string) => {
    const length = digit ? SHORTEST_RUN + BASE64URL.indexOf(digit) : 1;
    used += length;
    // As escapes, the bytes of a character may be in two runs.
    return bytes
      .slice(used - length, used)
      .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  });
}
