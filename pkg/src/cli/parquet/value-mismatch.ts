/** A value that its column cannot hold. The user sees: column "x" holds HOLDS, and "value" PROBLEM. */
export class ValueMismatch extends Error {
  readonly holds: string;

  constructor(holds: string, problem = 'is not one') {
    super(problem);
    this.holds = holds;
  }
}
