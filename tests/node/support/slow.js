import { hasSlowTests } from '../../../scripts/lib/tests.js';

// Nothing is skipped in a file that the other command would not find.
const isSkipped = Boolean(process.env.SKIP_SLOW) && hasSlowTests(process.argv[1]);

/** The options of a test that costs too much for `npm test`. */
export const SLOW = { skip: isSkipped && 'npm run test:slow runs this' };
