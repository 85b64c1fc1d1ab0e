export declare const DEFAULT_RATE = 0.000001;
/** The lines of a list. An element that is itself a batch of lines is a list of its own. */
export type Lines = Iterable<string | (Iterable<string> & object)> & object;
