import assert from 'node:assert/strict';
import { it } from 'node:test';
import { SeenSet } from 'maybeset';
import { ARTICLES } from '../../www/site/feed/articles.js';
import { SLOW } from '../node/support/slow.js';
import { breakStorage, openFeed, TOUCH_PHONE } from './site/feed.js';
import { DESKTOP, inEachBrowser } from './site/visitor.js';
import { until } from './until.js';

const TITLES = ARTICLES.map((article) => article.title);
const [A, B, C, D] = TITLES;
const ERASE = 'Erase the history…';
const DISCARD = 'Discard the damaged history';
const DAMAGED = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** A file of format 200, with a right checksum. */
const NEWER = [...Buffer.from('4d5345541c000000c800000000000000000000008fcb64423c469386', 'hex')];
const notice = (cause) => [`Not being saved. ${cause} What you read or erase now may not last.`];

const storedSet = async (reader) => SeenSet.fromBytes(Uint8Array.from(await reader.storedFile()));
const untilStored = (reader, size) => until(async () => (await storedSet(reader)).size, size);

/** Syncs, and gives the figures that the page shows for it. */
async function syncs(reader) {
  const { length } = await reader.tab.texts('#syncs li');
  await reader.presses('Sync now');
  await reader.tab.sees('#syncs li:first-child b', `${length + 1}. Sync`);
  const text = (await reader.tab.texts('#syncs li:first-child > *')).join(' ');
  const [, total, sent, received, trips] = text.replaceAll(',', '').match(/\d+/g).map(Number);
  assert.equal(total, sent + received);
  return { total, sent, received, trips };
}

inEachBrowser('the feed', (visit) => {
  it('drops what was read, in every tab and after a reload, until it is marked unread', async (t) => {
    const reader = await openFeed(visit, t);
    const other = await openFeed(visit, t, reader);
    await reader.reads([A]);
    await reader.reloads();
    for (const { tab } of [reader, other]) {
      await tab.sees('#first .size', /^1 read, in \d+ bytes$/);
      await tab.sees('#first .recommended span', TITLES.slice(1, 6));
    }
    await other.presses(`Mark unread: ${A}`);
    for (const each of [reader, other]) await each.seesRead([]);
  });

  it('erases both devices once that is confirmed, and the other tab follows', async (t) => {
    const reader = await openFeed(visit, t);
    const other = await openFeed(visit, t, reader);
    await reader.reads([A, B]);
    await reader.presses(`Mark unread: ${B}`);
    await reader.reads([C], '#second');
    await reader.presses(ERASE);
    await reader.presses('Keep it');
    await reader.presses(ERASE);
    await reader.page.keyboard.press('Escape');
    await syncs(reader);
    await other.seesRead([A, C], '#second');
    await reader.reads([D], '#second');

    await reader.presses(ERASE);
    await reader.presses('Erase');
    await reader.tab.sees('#syncs li:first-child b', /^2\. Erase and sync: \d+ bytes$/);
    for (const { tab } of [reader, other]) await tab.sees('.size', /^0 read.*\n0 read/);
    await untilStored(reader, 0);
    assert.equal((await storedSet(reader)).info().tombstones, 0);

    await other.reads([B]);
    await reader.seesRead([B]);
    assert.deepEqual(await other.tab.texts('.trouble'), []);
    await reader.reloads();
    await syncs(reader);
    for (const device of ['#first', '#second']) await reader.seesRead([B], device);
  });

  it('discards a damaged history when asked, and every tab saves what it has', async (t) => {
    const earlier = await openFeed(visit, t);
    await earlier.storedFile(DAMAGED);
    await earlier.reads([D]);
    const reader = await openFeed(visit, t, earlier);
    const later = await openFeed(visit, t, earlier);
    const all = [earlier, reader, later];
    for (const { tab } of all) await tab.sees('.error', notice('The saved history is damaged.'));
    assert.deepEqual(await reader.storedFile(), DAMAGED);

    await reader.presses(DISCARD);
    for (const { tab } of all) await tab.sees('.trouble', []);
    for (const each of all) await each.seesRead([D]);
    await earlier.reads([A]);
    await later.seesRead([A, D]);
    await later.reads([B]);
    for (const each of all) await each.seesRead([A, B, D]);
    for (const { tab } of all) assert.deepEqual(await tab.texts('.trouble'), []);
  });

  it('keeps a history that has been mended since it was found damaged', SLOW, async (t) => {
    const reader = await openFeed(visit, t);
    await reader.reads([A]);
    await untilStored(reader, 1);
    const healthy = await reader.storedFile();
    await reader.storedFile(DAMAGED);
    await reader.reloads();
    await reader.storedFile(healthy);
    await reader.presses(DISCARD);
    await reader.tab.sees('.trouble', []);
    await reader.seesRead([A]);
  });

  it('keeps what it still has in memory when it discards a damaged history', SLOW, async (t) => {
    const reader = await openFeed(visit, t);
    await reader.storedFile(DAMAGED);
    await reader.reads([A]);
    await reader.presses(DISCARD);
    await reader.tab.sees('.trouble', []);
    await reader.seesRead([A]);
    await untilStored(reader, 1);
  });

  it('does not offer to discard the history of a newer version', SLOW, async (t) => {
    const reader = await openFeed(visit, t);
    await reader.storedFile(NEWER);
    await reader.reloads();
    await reader.tab.sees('.error', 'saved by a newer version of this page');
    assert.deepEqual(await reader.tab.texts('.discard'), []);
  });

  it('erases a damaged history too', SLOW, async (t) => {
    const reader = await openFeed(visit, t);
    await reader.storedFile(DAMAGED);
    await reader.reloads();
    await reader.reads([A]);
    await reader.presses(ERASE);
    await reader.presses('Erase');
    await reader.seesRead([]);
    await reader.tab.sees('.trouble', []);
    await untilStored(reader, 0);
  });

  it('erases in the other tab too, while this one cannot save', async (t) => {
    const reader = await openFeed(visit, t);
    const other = await openFeed(visit, t, reader);
    await reader.reads([A]);
    await other.seesRead([A]);
    await reader.page.evaluate(breakStorage, 'IDBObjectStore', 'put', 'QuotaExceededError');
    await reader.presses(ERASE);
    await reader.presses('Erase');
    await other.seesRead([]);
    await untilStored(other, 0);
  });

  it('says that the storage is full, until saving recovers', async (t) => {
    const reader = await openFeed(visit, t);
    const recoveries = [
      [A, 1, () => reader.presses('Try again')],
      [B, 3, () => reader.reads([C])],
    ];
    for (const [title, size, recover] of recoveries) {
      await reader.page.evaluate(breakStorage, 'IDBObjectStore', 'put', 'QuotaExceededError');
      await reader.reads([title]);
      await reader.tab.sees('.error', notice('This browser has no room left for this site.'));
      assert.deepEqual(await reader.tab.texts('.trouble button'), ['Try again']);
      await reader.page.evaluate('mend()');
      await recover();
      await reader.tab.sees('.trouble', []);
      await untilStored(reader, size);
    }
  });

  it('works without storage, and saves what was read once it has some', async (t) => {
    const reader = await openFeed(visit, t);
    await reader.reads([A]);
    await reader.page.evaluateOnNewDocument(breakStorage, 'IDBFactory', 'open', 'SecurityError');
    await reader.reloads();
    await reader.reads([B]);
    const refusal = notice('This browser will not let this site use its storage.');
    await reader.tab.sees('#first .error', refusal);
    assert.deepEqual(await reader.tab.texts('.discard'), []);

    await reader.page.evaluate('mend()');
    await reader.reads([C]);
    await reader.tab.sees('#first .trouble', []);
    await reader.seesRead([A, B, C]);
    await untilStored(reader, 3);
  });

  it('opens where the browser refuses messages between tabs, as Firefox does without storage', async (t) => {
    const reader = await openFeed(visit, t);
    await reader.page.evaluateOnNewDocument(() => {
      globalThis.BroadcastChannel = new Proxy(BroadcastChannel, {
        construct() {
          throw new DOMException('The operation is insecure.', 'SecurityError');
        },
      });
    });
    await reader.reloads();
    await reader.tab.sees('#first .error', 'will not let this site use its storage');
    await reader.reads([A]);
    await reader.presses(ERASE);
    await reader.presses('Erase');
    await reader.seesRead([]);
  });

  it('keeps its buttons, and so the focus, through a change that leaves their list as it is', async (t) => {
    const { tab, page } = await openFeed(visit, t);
    await page.focus('#first .recommended button');
    await page.$eval('#add-older', (button) => button.click());
    await tab.sees('#first .size', '10,000 read');
    assert.deepEqual(await tab.texts('button:focus'), ['Read']);
  });

  for (const [press, viewport] of Object.entries({ click: DESKTOP, tap: TOUCH_PHONE })) {
    const cost = press === 'tap' ? SLOW : {};
    it(
      `undoes one article for a double ${press}, and one for each deliberate ${press}`,
      cost,
      async (t) => {
        const reader = await openFeed(visit, t, { viewport });
        // Five are recommended all the while, but their rows differ in height.
        await reader.page.$eval('#first .recommended', (list) => {
          list.style.height = '36rem';
        });
        await reader.reads(TITLES.slice(0, 5));
        await reader.aimsAt(`Mark unread: ${C}`);
        const point = await reader.presses(`Mark unread: ${A}`, '#first', 2);
        await reader.seesRead(TITLES.slice(1, 5));

        await reader.pressesAt(await reader.aimsAt(`Mark unread: ${C}`));
        await reader.seesRead([B, ...TITLES.slice(3, 5)]);
        await reader.pressesAt(point);
        await reader.seesRead(TITLES.slice(3, 5));
      },
    );

    it(`lets no double ${press} through a dialog that opens or closes`, cost, async (t) => {
      const reader = await openFeed(visit, t, { viewport });
      await reader.movesButton('#article button', await reader.aimsAt(`Read: ${A}`));
      await reader.presses(`Read: ${A}`, '#first', 2);
      await reader.tab.sees('dialog p', [ARTICLES[0].text]);

      await reader.movesButton('#article button', await reader.aimsAt(`Read: ${D}`));
      await reader.presses('Back to the feed', 'dialog', 2);
      await reader.tab.sees('dialog', []);
      await reader.seesRead([A]);

      await reader.movesButton('#confirm-erase', await reader.aimsAt(ERASE));
      await reader.presses(ERASE, 'main', 2);
      await reader.tab.sees('dialog h2', ['Erase the history?']);
      await reader.seesRead([A]);
    });
  }

  it('knows a double click that the system is set to allow more time for', async (t) => {
    const reader = await openFeed(visit, t);
    const point = await reader.aimsAt(ERASE);
    await reader.movesButton('#confirmation button', point);
    await reader.page.evaluate(`addEventListener('click', () => (eventTime += 900))`);
    // A busy machine may make two single clicks of it, which open the dialog and close it.
    await until(async () => {
      await reader.pressesAt(point, 2);
      return reader.tab.texts('dialog h2');
    }, ['Erase the history?']);
  });

  it('counts each quick press of a button that stays put', async (t) => {
    const reader = await openFeed(visit, t);
    await reader.presses('Sync now', 'main', 2);
    await reader.tab.sees('#syncs b', /^2\. Sync.*\n1\. Sync/);
  });

  it('follows the keyboard at any speed, where a second Enter presses nothing', async (t) => {
    const reader = await openFeed(visit, t);
    const { tab, page } = reader;
    const types = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await reader.presses(`Read: ${A}`, '#first', 2);
    await types('Tab', 'Enter');
    await tab.sees('dialog', []);
    await types('Tab', 'Enter', 'Enter');
    await tab.sees('dialog h2', [B]);
    await types('Escape');
    await tab.presses(`Mark unread: ${A}`);
    await types('Enter');
    await reader.seesRead([B]);
    await types('Tab', 'Enter');
    await reader.seesRead([]);
    await tab.presses(ERASE);
    await types('Enter');
    await tab.sees('dialog h2', ['Erase the history?']);
  });

  it('covers no row on a phone, however far it is scrolled', async (t) => {
    const reader = await openFeed(visit, t, { viewport: TOUCH_PHONE });
    await reader.reads([A, B]);
    const covered = await reader.tab.evalAll('li', (rows) =>
      rows.flatMap((row) => {
        row.scrollIntoView();
        const { x, y, height } = row.getBoundingClientRect();
        return row.contains(document.elementFromPoint(x + 20, y + height / 3))
          ? []
          : row.textContent;
      }),
    );
    assert.deepEqual(covered, []);
  });

  it('syncs two devices, which stay apart until then, even over a reload', async (t) => {
    const reader = await openFeed(visit, t);
    await reader.reads([A]);
    await reader.reads([B], '#second');
    await reader.reloads();
    await reader.seesRead([A]);
    await reader.seesRead([B], '#second');
    const { length } = reader.host.requests;
    await syncs(reader);
    for (const device of ['#first', '#second']) await reader.seesRead([A, B], device);

    await reader.presses(`Mark unread: ${A}`, '#second');
    await syncs(reader);
    await reader.seesRead([B]);
    assert.deepEqual(
      reader.host.requests.slice(length).filter((path) => !path.endsWith('.svg')),
      [],
    );
  });

  it('shows the bytes of each sync, which grow with the change and not the history', async (t) => {
    const reader = await openFeed(visit, t);
    const [asker, responder] = [0, 1].map(() => new SeenSet({ ttl: 30 * 86_400_000 }));
    const expected = { total: 0, sent: 0, received: 0, trips: 0 };
    await asker.sync((message) => {
      const reply = responder.respond(message);
      expected.total += message.length + reply.length;
      expected.sent += message.length;
      expected.received += reply.length;
      expected.trips++;
      return reply;
    });
    assert.deepEqual(await syncs(reader), expected);

    await reader.presses('Add 10,000 reads');
    assert.ok((await syncs(reader)).sent > 20_000);
    await reader.tab.sees('#second .size', '10,000 read');
    await reader.reads([A]);
    assert.ok((await syncs(reader)).total < 500);
    await reader.seesRead([A], '#second');
  });
});
