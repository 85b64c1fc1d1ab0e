import type { EntryOrSkip } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
/** How much of its start is searched for a sign that a text is a document. */
export declare const HEAD_LENGTH: number;
/** A STIX object or a MISP attribute, in the terms of a line. */
export interface DocumentItem {
    /** The first line that has its id, or else 1. */
    line: number;
    /** Its id, and then its pattern or value. */
    text: string;
    entries: EntryOrSkip[];
}
export interface IntelDocument {
    json: unknown;
    items: DocumentItem[];
    lineCount: number;
}
/** Whether a text that starts with `head` seems to be a document, though perhaps a broken one. */
export declare function startsDocument(head: string): boolean;
export declare function checkDocumentSize(bytes: number): void;
/** Undefined for text of any other format. Throws if the document is broken or too large. */
export declare function readDocument(text: string, options: PlainOptions): IntelDocument | undefined;
