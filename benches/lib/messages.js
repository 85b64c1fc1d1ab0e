// The ways in which a message may hold a URL, for the tests and the benchmark of `scan`.

/** @typedef {(url: string) => string} Setting */

/** @type {Setting} */
export const google = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}&sa=D`;

/** @type {Setting} */
export const safeLinks = (url) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05%7C02&reserved=0`;

/** @type {Setting} */
export function proofpointV2(url) {
  const escaped = encodeURIComponent(url).replaceAll('-', '%2D').replaceAll('_', '%5F');
  const encoded = escaped.replaceAll('%2F', '_').replaceAll('%', '-');
  return `https://urldefense.proofpoint.com/v2/url?u=${encoded}&d=DwMF&c=a-b_c&e=`;
}

/** @type {Setting} */
export function proofpointV3(url) {
  const moved = /[%*#+~[\]]/g;
  const bytes = Buffer.from(url.match(moved)?.join('') ?? '').toString('base64url');
  return `https://urldefense.com/v3/__${url.replace(moved, '*').replace(/\*{2,65}/g, run)}__;${bytes}!!Ab-c!dEf$`;
}

/** @param {string} stars */
function run(stars) {
  return `**${Buffer.of((stars.length - 2) << 2).toString('base64url')[0]}`;
}

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  'a sentence': (url) => `Please sign in at ${url}. Thank you.`,
  'a question': (url) => `Did you open "${url}"?!`,
  'Chinese text': (url) => `请打开${url}。谢谢`,
  brackets: (url) => `The form (see ${url}), and more`,
  'angle brackets': (url) => `The form <${url}>`,
  Markdown: (url) => `Open **[the form](${url})**, today`,
  HTML: (url) => `<p><a href="${url.replaceAll('&', '&amp;')}">the form</a></p>`,
  'no scheme': (url) => `Go to ${url.replace(/^\w+:\/\//, '')}, today`,
  defanged: (url) => `Seen: ${url.replace(/^http/, 'hxxp').replaceAll('.', '[.]')};`,
  Google: (url) => `See ${google(url)}.`,
  'Safe Links': (url) => `<a href="${safeLinks(url).replaceAll('&', '&amp;')}">here</a>`,
  'Proofpoint v2': (url) => `See ${proofpointV2(url)}.`,
  'Proofpoint v3': (url) => `See <${proofpointV3(url)}>`,
};
