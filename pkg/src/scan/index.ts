// `maybeset/scan`: checks the links in a text. It is apart so that a client's download does not grow.

export { type ScannedLink, scan } from './scan.js';
