// The Blocklist page's card that builds a visitor's own list.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { UrlBlocklist } from 'maybeset';
import { urls } from '../../benches/lib/urls.js';
import { MAIN, workspace } from '../node/support/cli.js';
import { enters, gives, listRequests, openBlocklist } from './site/blocklist.js';
import { drop } from './site/host.js';
import { inEachBrowser, MARKUP } from './site/visitor.js';
import { until } from './until.js';

const TEXT = 'a.example\nbücher.example/x\n';
const CLEAN = UrlBlocklist.build([TEXT]).toBytes();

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

  it('holds back and reports what the command does', async (t) => {
    const tab = await open(visit, t);
    const text = 'co.uk\n||com.au^\ngithub.io\nhttps://files.example/a.exe\nhttps://code.example/';
    const { stderr } = workspace(t, { 'mine.txt': text }).run(
      'blocklist publish mine.txt --out list',
    );
    const reports = Array.from(
      stderr.matchAll(/mine.txt:(\d+): skipped "(.*?)": (.*)/g),
      ([, line, written, reason]) => `Line ${line}, ${written}: ${reason}`,
    );
    assert.match(
      reports.join('\n'),
      /^.*co.uk.*public suffix.*\n.*com.au.*\n.*code.example.*cut here.*$/,
    );

    await gives(tab, 'mine.txt', text);
    await tab.sees('#skipped b', ['3 lines skipped']);
    await tab.page.click('#skipped summary');
    await tab.sees('#skipped li', reports);
    await tab.sees('#hosting', [/these host other.*/.exec(stderr)[0].replace('these', 'These')]);
    await enters(tab, 'shop.co.uk https://code.example/docs https://files.example/a.exe');
    await tab.sees('.outcome', ['Very likely listed', 'No match', 'No match']);

    await gives(tab, 'whole.txt', 'https://files.example/a.exe\nhttps://code.example/\n');
    await tab.sees('.outcome', ['Very likely listed', 'Very likely listed', 'Safe']);
    await tab.sees('#hosting, #skipped', []);
  });

  it('is named in the verdict, which is not "Safe" if a skipped line may block', async (t) => {
    const tab = await open(visit, t);
    await enters(tab, 'https://b.example/banner12/');
    const doubt = (name, lost) =>
      `No match The filter of ${name} said no, but it was built without ${lost}, which may block it. See the skipped lines.`;
    for (const [name, skipped, verdict] of [
      ['one.txt', '/banner\\d+/', doubt('one.txt', '1 skipped blocking rule')],
      [
        'more.txt',
        '/banner\\d+/\n/ad\\d/\nnot a url',
        doubt('more.txt', '2 skipped blocking rules and 1 unreadable line'),
      ],
      [
        MARKUP,
        'b.example##.advert',
        `Safe The filter said no, and a no is certain: ${MARKUP} does not have it.`,
      ],
    ]) {
      await gives(tab, name, `${TEXT}${skipped}\n`);
      await tab.sees('#verdict', [verdict]);
      await tab.sees('#verdict[data-tone=no]', verdict.startsWith('Safe') ? [verdict] : []);
    }
  });

  it('comes with commands that work', async (t) => {
    const tab = await open(visit, t);
    const [name, text] = ["-Ann's list; (1).txt", 'bad.example\n'];
    await gives(tab, name, text);
    await tab.sees('#download', ['Download Ann-s-list-1.mset']);
    const { folder, ok } = workspace(t, { [name]: text, 'Ann-s-list-1.mset': await offered(tab) });
    const runs = async (selector) => {
      const [shown] = await tab.texts(selector);
      const script = shown.replace(/^npx maybeset /, '"$0" "$1" ');
      return execFileSync('sh', ['-c', script, process.execPath, MAIN], {
        cwd: folder,
        encoding: 'utf8',
        stdio: 'pipe',
      });
    };
    assert.equal(await runs('#query-command'), 'maybe\thttps://bad.example/\n');
    await runs('#publish-command');
    assert.equal(ok('blocklist check list bad.example'), 'listed\tbad.example\n');
    await tab.sees('#fetch-code', ["await UrlBlocklist.fetch('Ann-s-list-1.mset')"]);
  });

  it('is never switched to, left or dropped without a word', async (t) => {
    const tab = await open(visit, t);
    await tab.presses('Directory');
    await tab.sees('#switched', ['']);
    await gives(tab, 'first.txt', TEXT);
    await tab.sees('#switched', ['Now checking against first.txt.']);
    await gives(tab, 'mine.txt', TEXT);
    await tab.sees('#switched', 'against mine.txt. It replaces your earlier list, first.txt.');

    await tab.presses('Its neighbour');
    await tab.sees('#switched', /^Switched to the sample.*choose mine.txt/);
    await tab.sees('#verdict', 'the sample does not have it');
    await tab.page.select('#list', 'own');
    await tab.sees('#verdict', 'mine.txt does not have it');
    await tab.sees('#switched', ['']);

    await tab.page.reload();
    await tab.sees('#switched', /^Your list, mine.txt, was dropped.*against the sample/);
    await tab.page.reload();
    await tab.sees('#verdict', /^Flagged, confirming/);
    await tab.sees('#switched', ['']);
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
