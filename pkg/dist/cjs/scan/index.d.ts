export { type ScannedLink, scan } from './scan.js';
