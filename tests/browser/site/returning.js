import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachBrowser } from './visitor.js';

/**
 * Tests that a page shows what its fields say after Back, with and without the back/forward cache,
 * and after a reload. `change(tab)` edits the fields, and `check(tab)` waits for what they hold
 * then, since browsers differ in which values they put back.
 */
export function followsItsFields(title, file, { change, check }) {
  for (const keepsPages of [true, false]) {
    const defineTests = (visit) => {
      it('follows its fields after Back and a reload', async (t) => {
        const tab = await visit(t, file);
        // A busy browser may give up on keeping a page.
        let wasKept;
        for (let tries = 0; tries < 5 && wasKept !== keepsPages; tries++) {
          await change(tab);
          await check(tab);
          wasKept = await tab.leavesAndReturns();
          await check(tab);
        }
        assert.equal(wasKept, keepsPages);
        await tab.reloads();
        await check(tab);
      });
    };
    const cache = `${keepsPages ? 'with' : 'without'} the back/forward cache`;
    const slowIn = keepsPages ? ['Firefox'] : ['Chromium', 'Firefox'];
    inEachBrowser(`${title}, ${cache}`, defineTests, { keepsPages, slowIn });
  }
}
