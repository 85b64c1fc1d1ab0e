// The Feed page's use of the option `sync` and of `pending`.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ARTICLES } from '../../www/site/feed/articles.js';
import { breakStorage, openFeed } from './site/feed.js';
import { inEachBrowser } from './site/visitor.js';
import { until } from './until.js';

const [A, B] = ARTICLES.map((article) => article.title);
const WAITING = 'Changes are waiting to sync';
const SYNCED = 'Nothing is waiting to sync';

inEachBrowser("the feed's sync", (visit) => {
  it('runs by itself in both directions, and lists what it changed', async (t) => {
    const reader = await openFeed(visit, t, { isAutomatic: true });
    await reader.reads([A]);
    await reader.seesRead([A], '#second');
    await reader.presses(`Mark unread: ${A}`, '#second');
    await reader.seesRead([]);
    await reader.tab.sees('.pending', [SYNCED, SYNCED]);
    await reader.tab.sees(
      '#syncs b',
      /^2\. Automatic sync: \d+ bytes\n1\. Automatic sync: \d+ bytes$/,
    );
    await reader.tab.sees('.arrival', [
      `“${A}” is now read on the second device, because this device had read it.`,
    ]);
  });

  it('shows what is pending, in every tab and after a reload, until it is turned on', async (t) => {
    const reader = await openFeed(visit, t);
    const other = await openFeed(visit, t, reader);
    await reader.tab.sees('.pending', [SYNCED, SYNCED]);
    await reader.reads([A]);
    await other.tab.sees('.pending', [WAITING, SYNCED]);
    await reader.reloads();
    await reader.tab.sees('.pending', [WAITING, SYNCED]);
    await reader.seesRead([], '#second');
    assert.deepEqual(await reader.tab.texts('.trouble'), []);

    await reader.setsAutomatic(true);
    await until(() => other.page.$eval('#automatic', (box) => box.checked), true);
    for (const each of [reader, other]) {
      await each.seesRead([A], '#second');
      await each.tab.sees('.pending', [SYNCED, SYNCED]);
    }
  });

  it('says why a read came back', async (t) => {
    const reader = await openFeed(visit, t);
    await reader.reads([A, B]);
    await reader.reads([A], '#second');
    for (const title of [A, B]) await reader.presses(`Mark unread: ${title}`, '#first');
    await reader.seesRead([]);
    await reader.presses('Sync now');
    await reader.seesRead([A]);
    await reader.tab.sees('.arrival', [
      `“${A}” came back as read on this device. Marking it unread undid only the reads that this device knew of, and the second device had another.`,
    ]);
    await reader.tab.sees('.pending', [SYNCED, SYNCED]);

    // Now it knows of both reads.
    await reader.presses(`Mark unread: ${A}`, '#first');
    await reader.presses('Sync now');
    await reader.seesRead([], '#second');
    await reader.tab.sees(
      '#syncs li:first-child b, #syncs li:first-child .arrival',
      /^2\. Sync.*$/,
    );
  });

  it('runs by itself without storage too', async (t) => {
    const reader = await openFeed(visit, t, { isAutomatic: true });
    await reader.page.evaluateOnNewDocument(breakStorage, 'IDBFactory', 'open', 'SecurityError');
    await reader.reloads();
    await reader.tab.sees('#first .error', 'Not being saved');
    await reader.reads([A]);
    await reader.seesRead([A], '#second');
    await reader.tab.sees('.pending', [SYNCED, SYNCED]);
  });
});
