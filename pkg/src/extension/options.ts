import { MaybesetError } from '../core/errors.js';
import { checkOptions, functionOption, invalidOption } from '../core/options.js';
import { currentBrowser, PERMISSIONS } from './browser.js';
import type { GuardStatus } from './status.js';
import { checkAddress } from './urls.js';

/** The options of {@link startGuard}. An administrator's `list` and `publicKey` override these. */
export interface GuardOptions {
  /** The address of a folder from `maybeset blocklist publish`. It must be HTTPS, or on `localhost`. */
  list?: string | undefined;
  /** The line that `maybeset keygen` printed, or several while keys change. */
  publicKey?: string | readonly string[] | undefined;
  /** Must be `true` to go without `publicKey`, and trust whoever can write to the list's host. */
  unsigned?: boolean | undefined;
  /** The extension's page that calls {@link readWarning}. The default is `'warning.html'`. */
  warningPage?: string | undefined;
  /** Lets {@link setListAddress} replace `list`. The new one is saved as `address` in `storage.local`. */
  editable?: boolean | undefined;
  /** Called with the status after each change. The default shows `!` on the toolbar for any problem. */
  onStatus?: ((status: GuardStatus) => unknown) | undefined;
}

const NAMES = ['list', 'publicKey', 'unsigned', 'warningPage', 'editable', 'onStatus'];

/** Throws for a wrong option or a missing permission, which would silently weaken the guard. */
export function checkSetup(options: GuardOptions): void {
  checkOptions(options, NAMES);
  const { list, publicKey, unsigned, warningPage = '', editable = false, onStatus } = options;
  if (list !== undefined) checkAddress(list);
  if ((publicKey === undefined) !== (unsigned === true)) {
    const message = 'give either publicKey, or unsigned: true for a list with no signature';
    throw new MaybesetError('INVALID_OPTION', message);
  }
  if (typeof warningPage !== 'string') throw invalidOption('warningPage', 'a path', warningPage);
  if (typeof editable !== 'boolean') throw invalidOption('editable', 'true or false', editable);
  functionOption('onStatus', onStatus);

  const granted: string[] = chrome.runtime.getManifest().permissions ?? [];
  const missing = PERMISSIONS[currentBrowser()].filter((name) => !granted.includes(name));
  if (missing.length > 0) {
    const message = `add ${missing.join(', ')} to "permissions" in manifest.json`;
    throw new MaybesetError('INVALID_OPTION', message);
  }
}
