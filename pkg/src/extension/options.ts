import { MaybesetError } from '../core/errors.js';
import { checkOptions, functionOption, invalidOption } from '../core/options.js';
import { checkFolderName } from '../published/manifest.js';
import { currentBrowser, PERMISSIONS } from './browser.js';
import type { GuardStatus } from './status.js';
import { checkAddress } from './urls.js';

/** The options of {@link startGuard}. An administrator's `list`, `publicKey` and `folderName` override these. */
export interface GuardOptions {
  /** The address of a folder from `maybeset blocklist publish`. It must be HTTPS, or on `localhost`. */
  list?: string | undefined;
  /** The line that `maybeset keygen` printed, or several while keys change. */
  publicKey?: string | readonly string[] | undefined;
  /** Must be `true` to go without `publicKey`, and trust whoever can write to the list's host. */
  unsigned?: boolean | undefined;
  /** The name that the publisher gave the folder at `list`. The default is the address's last segment. */
  folderName?: string | undefined;
  /**
   * The path, in the extension, of a copy of the folder `snapshot` that `maybeset blocklist extension`
   * writes. The guard starts from that version of `list` if it has none cached.
   */
  snapshot?: string | undefined;
  /** The extension's page that calls {@link readWarning}. The default is `'warning.html'`. */
  warningPage?: string | undefined;
  /** Lets {@link setListAddress} replace `list`. The new one is saved as `address` in `storage.local`. */
  editable?: boolean | undefined;
  /** Called with the status after each change. The default shows `!` on the toolbar for any problem. */
  onStatus?: ((status: GuardStatus) => unknown) | undefined;
}

const NAMES = [
  'list',
  'publicKey',
  'unsigned',
  'folderName',
  'snapshot',
  'warningPage',
  'editable',
  'onStatus',
];

function isText(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '';
}

/** Throws for a wrong option or a missing permission, which would silently weaken the guard. */
export function checkSetup(options: GuardOptions): void {
  checkOptions(options, NAMES);
  const { list, publicKey, unsigned, folderName, snapshot } = options;
  const { warningPage = '', editable = false, onStatus } = options;
  if (list !== undefined) checkAddress(list);
  if ((publicKey === undefined) !== (unsigned === true)) {
    const message = 'give either publicKey, or unsigned: true for a list with no signature';
    throw new MaybesetError('INVALID_OPTION', message);
  }
  const keys = [publicKey].flat();
  if (publicKey !== undefined && !(keys.length > 0 && keys.every(isText))) {
    const message = 'publicKey must be the line that maybeset keygen printed, and not empty';
    throw new MaybesetError('INVALID_OPTION', message);
  }
  checkFolderName(folderName);
  if (snapshot !== undefined && !(isText(snapshot) && list !== undefined)) {
    throw invalidOption('snapshot', 'a path, and given with list', snapshot);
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
