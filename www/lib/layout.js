// What every page has around its own content. Links are relative, so the site works under any path.

/** Each page carries it too, since a static host may not let headers be set. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // The hash of the empty text: TypeDoc's script adds an empty <style> to the manual's pages.
  "style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** @typedef {{ name: string, file: string, title: string }} Page `name` is its folder in www/site */

/** @type {Page} */
const HOME = { name: 'home', file: 'index.html', title: 'No, or maybe?' };

/** @type {Page[]} */
const DEMOS = ['Blocklist', 'Feed', 'Playground', 'Calculator', 'Benchmark'].map((title) => {
  const name = title.toLowerCase();
  return { name, file: `${name}.html`, title };
});

export const PAGES = [HOME, ...DEMOS];

/**
 * It stays unless the page's script runs to its `markLoaded`.
 * @param {Page} page
 */
const notLoaded = ({ file }) =>
  `<p id="not-loaded" class="error" role="alert"><b>This page did not load.</b> Its script has not arrived, or could not run. <a href="${file}">Try again</a></p>\n`;

/**
 * @param {Page} page
 * @param {string} content
 */
export function layOut(page, content) {
  /** @param {Page} other */
  const current = (other) => (other === page ? ' aria-current="page"' : '');
  const links = DEMOS.map((demo) => `<a href="${demo.file}"${current(demo)}>${demo.title}</a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="Compact sets that answer no or maybe, running in your browser.">
<title>${page.title} · maybeset</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="${page.name}/style.css">
<script type="module" src="${page.name}/main.js"></script>
</head>
<body>
<a class="skip" href="#content">Skip to the content</a>
<header>
<a class="brand" href="./"${current(HOME)}><img src="icon.svg" alt="" width="24" height="24">maybeset</a>
<nav aria-label="Site">${links.join('')}<a href="manual/index.html">Manual</a></nav>
</header>
<main id="content">
<noscript><p class="error">These pages run the library itself, so they need JavaScript.</p></noscript>
${PAGES.includes(page) ? notLoaded(page) : ''}${content}</main>
<footer>
<span>Every answer here is worked out in your browser.</span>
<span>MIT or Apache-2.0 · <a href="licences.txt">Licences of bundled packages</a></span>
</footer>
</body>
</html>
`;
}
