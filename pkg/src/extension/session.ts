/** A value in `storage.session`: it survives a restart of the worker, but not of the browser. */
export class SessionValue<Value> {
  private readonly key: string;

  constructor(name: string) {
    // In Chrome, private windows have their own worker but share this storage, so their keys differ.
    this.key = `maybeset.${name}${chrome.extension.inIncognitoContext ? '.private' : ''}`;
  }

  async get(): Promise<Value | undefined> {
    return (await chrome.storage.session.get<Record<string, Value>>(this.key))[this.key];
  }

  set(value: Value): Promise<void> {
    return chrome.storage.session.set({ [this.key]: value });
  }

  async change(edit: (value: Value | undefined) => Value): Promise<void> {
    await navigator.locks.request(this.key, async () => this.set(edit(await this.get())));
  }

  remove(): Promise<void> {
    return chrome.storage.session.remove(this.key);
  }
}
