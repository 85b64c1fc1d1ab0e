// The Blocklist page's verdicts on a text that is more than one clean URL.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { enters, gives, listRequests, openBlocklist, PAUSE } from './site/blocklist.js';
import { fail } from './site/host.js';
import { inEachBrowser, MARKUP, PHONE } from './site/visitor.js';

const GOOD = 'https://library.example/a';
const BAD = 'https://files.example/setup/virus.exe';

inEachBrowser('a message on the blocklist page', (visit) => {
  it('has two links where two URLs are joined, in either order', async (t) => {
    const tab = await openBlocklist(visit, t);
    for (const between of ['', ',', ';', ' ', '\n']) {
      for (const pair of [
        [GOOD, BAD],
        [BAD, GOOD],
      ]) {
        await enters(tab, pair.join(between));
        await tab.sees('#verdict', /^Listed 1 of 2 links/);
        await tab.sees('.outcome, .checked', ['Listed', BAD, 'Safe', GOOD]);
      }
    }
    for (const text of [
      `ads.example${GOOD}`,
      `${GOOD},ads.example`,
      'library.example;ads.example',
    ]) {
      await enters(tab, text);
      await tab.sees('#verdict', /^Listed 1 of 2 links/);
    }
  });

  it('is listed whatever follows a listed URL', async (t) => {
    const tab = await openBlocklist(visit, t);
    for (const after of [')', '.', '\u200b', ').', '”', '。', ' (do not open)']) {
      await enters(tab, BAD + after);
      await tab.sees('#verdict strong, .checked', ['Listed', BAD]);
    }
  });

  it('is listed if it is one listed URL, though wrapped or with a space', async (t) => {
    const tab = await openBlocklist(visit, t);
    await enters(tab, BAD.replace('virus', 'vi\nrus'));
    await tab.sees('#verdict strong, .checked', ['Listed', BAD]);

    const spaced = 'https://files.example/my file.exe';
    await gives(tab, 'mine.txt', `${encodeURI(spaced)}\n192.0.2.1\n`);
    await tab.sees('#status', 'Built from');
    await enters(tab, `${GOOD}\n${spaced}\n0xc0000201`);
    await tab.sees('#verdict', /^Very likely listed 2 of 3 links/);
    await tab.sees('.checked', [encodeURI(spaced), 'http://192.0.2.1/', GOOD]);
  });

  it('gives each link its verdict, and sends nothing until typing pauses', async (t) => {
    const tab = await openBlocklist(visit, t, { viewport: PHONE });
    const redirect = `https://go.example/?to=${encodeURIComponent(BAD)}`;
    const before = listRequests(tab);
    await tab.fills(
      '#url',
      `Hi ${MARKUP},\nsee ${GOOD}, [this](${redirect}) and hxxp://ads[.]example.`,
    );
    await tab.sees('.outcome', ['Flagged, confirming', 'Flagged, confirming', 'Safe']);
    assert.deepEqual(listRequests(tab), before);

    tab.host.faults = { 'list/buckets': fail };
    await tab.waits(PAUSE);
    await tab.sees('#verdict strong, .outcome', [
      'Unconfirmed',
      'Unconfirmed',
      'Unconfirmed',
      'Safe',
    ]);
    tab.host.faults = {};
    await tab.presses('Try again');
    await tab.sees('#verdict', /^Listed 2 of 3 links/);
    await tab.sees('.checked, .carrier, .lists', [
      BAD,
      redirect,
      'malware',
      'http://ads.example/',
      'ads',
      GOOD,
    ]);
    await tab.sees('main img', []);
    assert.ok(await tab.page.$eval('html', (html) => html.scrollWidth === html.clientWidth));
  });

  it('shows a listed link first, however many safe ones come before it', async (t) => {
    const tab = await openBlocklist(visit, t);
    const safe = Array.from({ length: 150 }, (_, i) => `${GOOD}${i}`);
    await enters(tab, safe.join(' '));
    await tab.sees('#verdict', ['Safe Of the 150 links found, the sample has none.']);
    await enters(tab, [...safe, BAD].join(' '));
    await tab.sees('#verdict', /^Listed 1 of 151 links/);
    await tab.presses('Show more (51 left)');
    await tab.sees('.checked', [BAD, ...safe]);
  });

  it('is not called safe when a part of it could not be checked', async (t) => {
    const tab = await openBlocklist(visit, t);
    await enters(tab, `${GOOD} https://ads.example:99999/`);
    await tab.sees('#verdict strong, .outcome', ['Not checked', 'Not checked', 'Safe']);

    await enters(tab, GOOD);
    await tab.sees('#verdict', /^Safe/);
    await tab.restoresField('#url', `${GOOD} ${'word '.repeat(200_000)}`);
    await tab.sees('#verdict', /^Not checked Do not take it for safe: the text has over/);
    await tab.sees('#account', []);
  });
});
