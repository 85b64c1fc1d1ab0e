// The Blocklist page's card that builds a visitor's own list.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { UrlBlocklist } from 'maybeset';
import { urls } from '../../benches/lib/urls.js';
import { enters, listRequests, openBlocklist } from './site/blocklist.js';
import { drop } from './site/host.js';
import { inEachBrowser, MARKUP } from './site/visitor.js';
import { until } from './until.js';

const TEXT = 'a.example\nbücher.example/x\n';
const CLEAN = UrlBlocklist.build([TEXT]).toBytes();

/** Gives the page a file, through its picker or by a drop. */
function gives({ page }, name, content, { isDropped = false } = {}) {
  const give = (name, base64, isDropped) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
    const picker = document.querySelector('#file');
    if (!isDropped) picker.files = dataTransfer.files;
    const event = new Event(isDropped ? 'drop' : 'change', { bubbles: true });
    picker.dispatchEvent(Object.assign(event, { dataTransfer }));
  };
  return page.evaluate(give, name, Buffer.from(content).toString('base64'), isDropped);
}

/** The page's policy lets no script fetch what the link offers, so this notes it as it is made. */
async function open(visit, t) {
  const tab = await openBlocklist(visit, t);
  await tab.page.evaluate(() => {
    const create = URL.createObjectURL;
    window.blobs = {};
    URL.createObjectURL = (blob) => {
      const address = create(blob);
      blobs[address] = blob;
      return address;
    };
  });
  return tab;
}

async function offered({ page }) {
  const read = async ({ href }) => [...new Uint8Array(await blobs[href].arrayBuffer())];
  return Uint8Array.from(await page.$eval('#download', read));
}

function withWrongChecksum(packed) {
  packed[packed.length - 8] ^= 1;
  return packed;
}

inEachBrowser("a visitor's own list", (visit) => {
  it('is built in a worker, answers, and is offered as a file', async (t) => {
    const tab = await open(visit, t);
    const lines = [MARKUP, '192.0.2.1', '||odd.example/a(.)b^', ...urls(12_000, 1)];
    await tab.page.$eval('progress', (bar) => {
      window.steps = [];
      new MutationObserver(() => steps.push(bar.position)).observe(bar, { attributes: true });
    });
    await gives(tab, 'mine.txt', lines.join('\n'), { isDropped: true });
    await tab.sees('#download', ['Download mine.mset']);
    assert.deepEqual(await offered(tab), UrlBlocklist.build(lines).toBytes());
    assert.ok(await tab.page.evaluate(() => steps.some((step) => step > 0 && step < 1)));
    await tab.page.click('#skipped summary');
    await tab.sees('#skipped code', [MARKUP]);

    const before = listRequests(tab);
    for (const [url, flagged] of [
      ['http://0xc0000201/x', '192.0.2.1/'],
      ['http://odd.example/a(.)b', 'odd.example/a(.)b'],
    ]) {
      await enters(tab, url);
      await tab.sees('#verdict strong, mark', ['Very likely listed', flagged]);
    }
    assert.deepEqual(listRequests(tab), before);
  });

  it('shows every skipped line, blocking rules first', async (t) => {
    const tab = await open(visit, t);
    const cosmetic = Array.from({ length: 250 }, (_, i) => `site-${i}.example##.advert`);
    const rule = '/banner\\d+/';
    await gives(tab, 'rules.txt', [...cosmetic, 'not a url', rule, 'a.example'].join('\n'));
    await tab.sees('#skipped b', ['252 lines skipped']);
    await tab.sees('#skipped summary', /^Blocking rules.*: 1\n.*read: 1\n.*: 250$/);
    for (const summary of await tab.page.$$('#skipped summary')) await summary.press('Enter');
    await tab.presses('Show more (150 left)');
    await tab.presses('Show more (50 left)');
    await tab.sees('#skipped code', [rule, 'not a url', ...cosmetic]);
    await tab.sees('#skipped button', []);

    await gives(tab, 'none.txt', rule);
    await tab.sees('#status', ['none.txt was not used: none of its lines could be applied.']);
    await tab.page.click('#refused summary');
    await tab.sees('#refused code', [rule]);

    await gives(tab, 'export.csv', 'http://a.example/x,malware');
    await tab.sees('#status', /^export.csv was not used.*for CSV or JSON, use maybeset/);
    await tab.page.click('#refused summary');
    await tab.sees('#refused li', /: the line has several fields; give only the URLs$/);
  });

  it('is read however it was saved', async (t) => {
    const tab = await open(visit, t);
    for (const [name, content] of [
      ['windows.txt', `\ufeff${TEXT.replaceAll('\n', ' \r\n\r\n')}`],
      ['mac.txt', TEXT.replaceAll('\n', '\r')],
      ['packed.txt.gz', gzipSync(TEXT)],
      ['packed.txt', gzipSync(TEXT)],
      ['unpacked.gz', TEXT],
    ]) {
      await gives(tab, name, content);
      await tab.sees('#status', `Built from ${name},`);
      assert.deepEqual(await offered(tab), CLEAN);
    }
  });

  it('is refused with the real cause, and the last one stays', async (t) => {
    const tab = await open(visit, t);
    await gives(tab, 'good.txt', TEXT);
    await tab.sees('#status', 'Built from');
    const tar = Buffer.alloc(1024);
    tar.write('ustar', 257);
    const megabyte = gzipSync(Buffer.alloc(1e6, '\n'));
    // This member ends exactly where a piece of the decoder's input does.
    const wholePiece = gzipSync(Buffer.alloc(2 ** 14 - 23, 'a.example\n'), { level: 0 });
    assert.equal(wholePiece.length, 2 ** 14);
    const joined = 'it is gzip, but cut short, damaged, or several gzip files joined';
    for (const [name, content, reason] of [
      ['empty.txt', '# nothing\n', 'it lists nothing'],
      [MARKUP, 'Dear reader,\nthis is prose.\n', 'it is mostly not URLs'],
      ['wide.txt', Buffer.from('a.example', 'utf16le'), 'it is not UTF-8'],
      ['latin.txt', Buffer.from(TEXT, 'latin1'), 'it is not UTF-8'],
      ['export.txt', '# id,url,threat\nhttp://a.example/x,malware\n', 'it is mostly not URLs'],
      ['export.csv', 'http://a.example/x;malware\n', 'it is mostly not URLs'],
      ['list.zip', zipSync({ 'list.txt': Buffer.from(TEXT) }), 'it is a zip archive'],
      ['list.tgz', gzipSync(tar), 'it is a tar archive'],
      ['cut.gz', gzipSync(TEXT).subarray(0, -9), 'it is gzip, but cut short'],
      ['cut-2.gz', Buffer.concat([gzipSync(TEXT), megabyte.subarray(0, 5)]), 'it is gzip, but'],
      ['flipped.gz', withWrongChecksum(gzipSync(TEXT)), 'it is gzip, but cut short, damaged'],
      ['members.gz', Buffer.concat([gzipSync(TEXT), gzipSync(TEXT)]), joined],
      ['aligned.gz', Buffer.concat([wholePiece, wholePiece]), joined],
      ['huge.gz', gzipSync(Buffer.alloc(101e6, '\n')), 'it is over 100 MB'],
    ]) {
      await gives(tab, name, content);
      await tab.sees('#status', `${name} was not used: ${reason}`);
    }
    assert.deepEqual(await offered(tab), CLEAN);
    await tab.sees('#own-name', ['good.txt']);
    assert.equal(await tab.page.$eval('option:checked', (each) => each.text), 'good.txt');
  });

  it('is the later of two files, when the first is still being built', async (t) => {
    const tab = await open(visit, t);
    const held = [];
    tab.host.faults = { 'blocklist/worker': (_, answer) => held.push(answer) };
    await gives(tab, 'first.txt', 'first.example');
    await gives(tab, 'second.txt', TEXT);
    tab.host.faults = {};
    for (const answer of held) answer();
    await tab.sees('#status', 'Built from second.txt');
    await enters(tab, 'first.example');
    await tab.sees('#verdict strong, #own-name', ['Safe', 'second.txt']);
  });

  it('is not blamed when the server has stopped or hangs', async (t) => {
    const tab = await open(visit, t);
    const cause = "was not used: this page's own code did not come from the server";
    tab.host.faults = { '': drop };
    await gives(tab, 'first.txt', TEXT);
    await tab.sees('#status', `first.txt ${cause}`);

    const held = [];
    tab.host.faults = { '': (_, answer) => held.push(answer) };
    await gives(tab, 'second.txt', TEXT);
    await until(() => held.length > 0, true);
    await tab.waits(30_000);
    await tab.sees('#status', `second.txt ${cause}`);

    // A browser makes a request wait for an earlier one for the same file.
    for (const answer of held) answer();
    tab.host.faults = {};
    await gives(tab, 'third.txt', TEXT);
    await tab.sees('#status', 'Built from third.txt');
  });
});
