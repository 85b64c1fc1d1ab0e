import type { GuardStatus } from './status.js';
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
/** Throws for a wrong option or a missing permission, which would silently weaken the guard. */
export declare function checkSetup(options: GuardOptions): void;
