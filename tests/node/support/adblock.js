// Adblock rules and URLs near them, for comparing our verdicts with another engine's.

import { randomSource } from '../../../benches/lib/urls.js';

/** URLs that `rule` is about, and near misses. A rule with no host is given some. */
export function urlsNear(rule) {
  const [, anchor, pattern, options = ''] = /^(?:@@)?(\|{0,2})(.*?)\|?(?:\$([^$]*))?$/.exec(rule);
  const named = options.match(/(?<=(?:domain|from|to)=[^,]*)[\w-]+(?:\.[\w-]+)*/g) ?? [];
  const hosts = ['site.example', ...named.map((name) => (name.includes('.') ? name : `a.${name}`))];
  const texts = ['x1', ''].flatMap((filler) => {
    const text = pattern.replaceAll('*', filler);
    if (anchor === '|') return text.replaceAll('^', '/');
    if (text.startsWith('://')) return `https${text}`;
    if (anchor === '||' || /^[\w.-]+\.[a-z]+[/^]/.test(`a${text}`)) {
      const url = `${text[0] === '.' ? 'a' : ''}${text}`.replace(
        '^',
        text.includes('/') ? '?' : '/',
      );
      const whole = url.replaceAll('^', '&').replace(/^[^/]*\.$/, '$&example');
      const parents = named.filter((name) => `.${name}.`.includes(`.${whole.split(/[/]/)[0]}.`));
      return [whole, `www.${whole}`, `not${whole}`, ...parents].map((each) => `https://${each}`);
    }
    const path = `${text[0] === '/' ? '' : '/p'}${text.replace('^', '?').replaceAll('^', '&')}`;
    return hosts.map((host) => `https://${host}${path}`);
  });
  const variants = (text) => [
    text,
    text.slice(0, -1),
    ...['7', '/more', '?a=1'].map((end) => text + end),
  ];
  const urls = texts.flatMap(variants).filter((text) => URL.canParse(text));
  return [...new Set(urls.map((text) => new URL(text).href))].filter(isCanonical);
}

/** On purpose, we see through other spellings of a URL, where a browser's blocker does not. */
function isCanonical(url) {
  const { hostname, pathname, port, username } = new URL(url);
  return /^[\w-]+(?:\.[\w-]+)+$/.test(hostname) && !pathname.includes('//') && !port && !username;
}

/** A list of rules and exceptions made of few words, so that they often meet. */
export function randomList(seed, length) {
  const next = randomSource(seed);
  const pick = (...choices) => choices[next() % choices.length];
  const host = () => `${pick('', '', 'www.', 'cdn.')}${pick('shop', 'gift-one', 'news')}.example`;
  const word = () => pick('deals', 'login', 'files', 'captcha');
  const path = () =>
    `/${word()}${pick('', '', '/', '-', `/${word()}`, '/*.html', `?${word()}=`, `*/${word()}`)}`;
  const end = () => pick('', '', '^', '|');
  const anchored = () =>
    pick(
      `||${host()}^`,
      `||${host()}${path()}${end()}`,
      `||${host()}${path()}${end()}`,
      `|https://${host()}${path()}`,
    );
  const loose = () =>
    pick(
      `${path()}*id${end()}`,
      `?${word()}=`,
      '||gift-*.example^',
      '||*.news.example^',
      '||shop.',
    );
  const condition = () =>
    pick(
      '',
      '',
      '',
      ',~third-party',
      ',third-party',
      ',popup',
      `,domain=~${host()}`,
      `,domain=${host()}`,
    );
  const rule = () => {
    const isException = next() % 3 === 0;
    const options = `$doc${condition()}${isException ? '' : pick('', '', '', ',important')}`;
    const line = pick(anchored(), anchored() + options, loose() + options, `${anchored()}$script`);
    return (isException ? '@@' : '') + line;
  };
  const rules = Array.from({ length }, rule);
  const withdrawn = pick(...rules);
  return [...rules, `${withdrawn}${withdrawn.includes('$') ? ',' : '$'}badfilter`];
}
