import type { PlainOptions } from '../../blocklist/formats/plain.js';
import { type Many } from '../batches.js';
import type { Input } from './input.js';
export declare function inputOf(label: string, feed: Many<string | URL>, options?: PlainOptions): Input;
