// Makes TypeDoc's pages a part of the site: under its policy, and with a way back to the demos.

import { JSX, PageEvent } from 'typedoc';
import { POLICY } from '../lib/layout.js';

/** @param {import('typedoc').Application} app */
export function fitIntoSite({ renderer }) {
  renderer.hooks.on('head.begin', () =>
    JSX.createElement('meta', { 'http-equiv': 'content-security-policy', content: POLICY }),
  );
  renderer.hooks.on('sidebar.begin', (context) =>
    JSX.createElement('a', { class: 'demos', href: `${context.relativeURL('./')}../` }, '← Demos'),
  );
  renderer.on(PageEvent.END, (page) => {
    // The policy allows nothing inline. The script only hides the page while its menu loads.
    page.contents = (page.contents ?? '')
      .replace(/<script>.*?<\/script>/s, '')
      .replace(/(<t[hd]) style="text-align:(\w+)"/g, '$1 align="$2"');
  });
}
