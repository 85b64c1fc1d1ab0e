export declare function checkTextLength(length: number): void;
/** Limits the work of one scan. It refuses the text, since to skip a link would be a wrong "safe". */
export declare class Budget {
    private readings;
    private length;
    spend(readingLength: number): void;
}
