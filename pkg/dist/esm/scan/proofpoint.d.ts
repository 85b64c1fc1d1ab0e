/** The URL that `link` stands for, if Proofpoint rewrote it. */
export declare function proofpointTarget(link: string): string | undefined;
