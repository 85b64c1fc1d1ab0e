// The Blocklist page's verdicts, and its log of requests.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { enters, listRequests, openBlocklist, PAUSE } from './site/blocklist.js';
import { fail, garble, hang } from './site/host.js';
import { inEachBrowser, MARKUP } from './site/visitor.js';
import { until } from './until.js';

const bucketRequests = (tab) => listRequests(tab).filter((path) => path.includes('/buckets-'));

/** Waits for the log to be the server's own, with every request settled. */
async function seesServersLog(tab) {
  await tab.sees('#requests', /^(?!.*waiting)/s);
  const sent = listRequests(tab).map((path) => `GET ${path}`);
  await tab.sees('#requests code', sent.reverse());
}

inEachBrowser('the blocklist page', (visit) => {
  it('shows the entry that covers a URL, and the lists that have it', async (t) => {
    const tab = await openBlocklist(visit, t);
    for (const [url, entry, lists] of [
      ['a.b.LOGIN-7.example:8080/x/y?z', 'login-7.example/', 'phishing'],
      ['free-prizes.example', 'free-prizes.example/', 'malware, phishing'],
      ['files.example/setup/%76irus.exe?v=2', 'files.example/setup/virus.exe', 'malware'],
      ['www.pages.example/~mallory/a/b.html', 'pages.example/~mallory/', 'phishing'],
      ['short.example/go?id=7&from=mail', 'short.example/go?id=7', 'phishing'],
      [`cdn.ads.example/${MARKUP}`, 'ads.example/', 'ads'],
    ]) {
      await enters(tab, url);
      await tab.sees('#verdict', /^Listed/);
      await tab.sees('mark, .entry, .lists', [entry, entry.replace(/(?<=example)\/$/, ''), lists]);
    }
    await tab.sees('main img', []);
  });

  it('gives no verdict for a text with no link', async (t) => {
    const tab = await openBlocklist(visit, t);
    for (const text of ['not a url', 'mailto:me@free-prizes.example']) {
      await enters(tab, text);
      await tab.sees('#verdict', /^Not checked/);
      await tab.sees('#account', []);
    }
  });

  it('checks a URL whole, however long or defanged, and shows what it checked', async (t) => {
    const tab = await openBlocklist(visit, t);
    const long = 'a'.repeat(2500);
    const deep = `https://ads.example/${'a/'.repeat(5000)}`;
    for (const [url, verdict, checked = url] of [
      [`https://${long}@free-prizes.example/`, 'Listed', 'https://free-prizes.example/'],
      [`https://free-prizes.example/${long}z`, 'Listed'],
      [deep, 'Listed'],
      ['https://pages.example/~mallory/..%2f../x', 'Listed'],
      ['hxxps://defanged[.]example/invoice', 'Listed', 'https://defanged.example/invoice'],
      ['hxxp[://]ads(.)example', 'Listed', 'http://ads.example/'],
      ['hxxps://Library[dot]example', 'Safe', 'https://library.example/'],
      ['FAIR.ads.example/a/../b#c', 'Safe', 'http://fair.ads.example/b'],
    ]) {
      await enters(tab, url);
      await tab.sees('#verdict strong, .checked', [verdict, checked]);
    }
  });

  it('never shows a verdict beside another input', async (t) => {
    const tab = await openBlocklist(visit, t);
    const held = [];
    tab.host.faults = { 'list/buckets': (_, answer) => held.push(answer) };
    const shown = () => tab.texts('#verdict strong, .checked');

    await enters(tab, 'library.example');
    assert.deepEqual(await shown(), ['Safe', 'http://library.example/']);
    await enters(tab, 'login-7.example');
    assert.deepEqual(await shown(), ['Flagged, confirming', 'http://login-7.example/']);
    await until(() => held.length, 1);
    await enters(tab, 'library.example');
    assert.deepEqual(await shown(), ['Safe', 'http://library.example/']);

    // The first answer comes while the page waits to ask about another URL.
    await tab.fills('#url', 'ads.example');
    // The page draws the sample's card anew when a lookup ends.
    const signed = await tab.page.$('#signed b');
    held[0]();
    await until(() => signed.evaluate((each) => each.isConnected), false);
    assert.deepEqual(await shown(), ['Flagged, confirming', 'http://ads.example/']);
  });

  it('checks a URL that the browser has put back', async (t) => {
    const tab = await openBlocklist(visit, t);
    await tab.restoresField('#url', 'library.example');
    await tab.sees('#verdict strong, .checked', ['Safe', 'http://library.example/']);
  });

  it('confirms only once typing has paused', async (t) => {
    const tab = await openBlocklist(visit, t);
    await tab.fills('#url', '');
    for (const key of 'login-7.example/account/verify?id=12') {
      await tab.page.keyboard.type(key);
      await tab.waits(200);
    }
    await tab.sees('#requests', /^(?!.*buckets)/s);
    await tab.waits(PAUSE);
    await tab.sees('#verdict', /^Listed/);
    assert.equal(bucketRequests(tab).length, 1);
    await seesServersLog(tab);
  });

  it("keeps a log that equals the server's", async (t) => {
    const tab = await openBlocklist(visit, t);
    await tab.presses('Its neighbour');
    await tab.sees('#verdict', /^Safe The filter said no/);
    await tab.waits(PAUSE);
    await seesServersLog(tab);
    assert.deepEqual(bucketRequests(tab), []);

    // A wrong bucket is asked for twice, and then the manifest is.
    tab.host.faults = { 'list/buckets': garble };
    await tab.presses('Directory');
    await tab.sees('#verdict', /^Unconfirmed/);
    assert.ok(bucketRequests(tab).length > 1);
    await seesServersLog(tab);

    tab.host.faults = {};
    await tab.presses('False positive');
    await tab.sees('#verdict', /^Safe.*false positive/);
    assert.match(bucketRequests(tab).at(-1), /^\/some\/path\/list\/buckets-\w+\/\w{4}\.bin$/);
    await seesServersLog(tab);
  });

  it('retries an unconfirmed hit, by Enter or by the button', async (t) => {
    const tab = await openBlocklist(visit, t);
    tab.host.faults = { 'list/buckets': hang };
    await enters(tab, 'login-7.example');
    await tab.sees('#requests li:first-child', /buckets.*waiting/);
    await tab.waits(10_000);
    await tab.sees('#verdict', /^Unconfirmed/);
    await tab.sees('#requests li:first-child', /buckets.*failed/);

    tab.host.faults = { 'list/buckets': fail };
    await tab.presses('Try again');
    await tab.sees('#requests li:first-child', /buckets.*error 503/);
    await tab.sees('#verdict', /^Unconfirmed/);

    tab.host.faults = {};
    await tab.page.type('#url', '\n');
    await tab.sees('#verdict', /^Listed/);
    await tab.sees('#retry', []);
  });
});
