import { type Browser, ORIGINS, PERMISSIONS } from '../../extension/browser.js';

export interface Identity {
  name: string;
  version: string;
  /** The ID for Firefox. Chrome's store assigns its own. */
  id: string;
  /** The path of each icon, by its width. */
  icons: Record<number, string>;
}

export function manifestFor(browser: Browser, { name, version, id, icons }: Identity): object {
  const own = {
    chrome: {
      background: { service_worker: 'background.js', type: 'module' },
      // In the default "spanning" mode, the extension cannot show its warning page in a private
      // window.
      incognito: 'split',
      storage: { managed_schema: 'policy-schema.json' },
      // The first version with CSS's `light-dark()`.
      minimum_chrome_version: '123',
    },
    firefox: {
      background: { scripts: ['background.js'], type: 'module' },
      browser_specific_settings: {
        gecko: {
          id,
          // The first version to read `data_collection_permissions` on every platform.
          strict_min_version: '142.0',
          data_collection_permissions: { required: ['none'] },
        },
      },
    },
  };
  return {
    manifest_version: 3,
    name,
    description: '__MSG_description__',
    version,
    default_locale: 'en',
    icons,
    permissions: PERMISSIONS[browser],
    host_permissions: ORIGINS,
    action: { default_popup: 'popup.html', default_icon: icons },
    options_ui: { page: 'popup.html' },
    content_security_policy: {
      extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'",
    },
    ...own[browser],
  };
}
