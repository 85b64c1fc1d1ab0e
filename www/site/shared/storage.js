/**
 * Runs `use`, which reads or writes web storage for something that the page can do without.
 * @param {() => void} use
 */
export function withStorage(use) {
  try {
    use();
  } catch (error) {
    // A browser may refuse storage, or have no room.
    if (!(error instanceof DOMException)) throw error;
  }
}
