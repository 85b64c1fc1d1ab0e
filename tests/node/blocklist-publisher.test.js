// What `blocklist publish` does beyond the library: its lists of what is good, and its guards.

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { hosts, publisher, verdicts } from './support/blocklist.js';

const PUBLISH = 'blocklist publish -o site';
const file = (lines) => `${lines.join('\n')}\n`;

describe('a value of CSV or JSON', () => {
  it('is not cut short at what would be a comment in a line', (t) => {
    const urls = ['http://shared.example/ # 1.exe', 'http://a.example/a # 1.exe'];
    const cli = publisher(t, { 'feed.json': JSON.stringify(urls) });
    assert.match(cli.run(`${PUBLISH} feed.json`).stderr, /skipped "http:\/\/shared/);
    assert.equal(verdicts(cli, 'shared.example/x', 'a.example/a%20%23%201.exe'), 'safe listed');
  });
});

describe('the lists of what is good', () => {
  it('--allow wins over every feed', (t) => {
    const cli = publisher(t, { 'ok.txt': 'ok.a.example\n@@||b.example/help/\n' });
    cli.publish(['a.example', 'ok.a.example/page', '||b.example^$important'], '--allow=ok.txt');
    assert.equal(
      verdicts(cli, 'a.example', 'ok.a.example/page', 'b.example', 'b.example/help/x'),
      'listed safe listed safe',
    );
  });

  it('--protect holds back what would block a host whole, and keeps its pages', (t) => {
    const cli = publisher(t, { 'top.txt': file(['top.example', 'docs.big.example', '192.0.2.1']) });
    const held = [
      ...['top.example', 'https://www.top.example/', '0.0.0.0 big.example', '||top.example^'],
      ...['||top.$all', '*.top.example CNAME .', '192.0.2.0/24'],
    ];
    const kept = ['top.example/virus.exe', 'evil.top.example', 'other.big.example'];
    const messages = cli.publish([...held, ...kept], '--protect=top.txt');
    assert.equal(messages.match(/would block the protected host/g).length, held.length);
    assert.equal(verdicts(cli, ...kept), 'listed listed listed');
    assert.equal(
      verdicts(cli, 'www.top.example', 'docs.big.example', '192.0.2.1'),
      'safe safe safe',
    );
  });

  it('--column may be for a ranking alone', (t) => {
    const cli = publisher(t, { 'top.csv': '1,top.example\n2,big.example\n' });
    cli.publish(['top.example', 'bad.example'], '--protect=top.csv', '--column=2');
    assert.equal(verdicts(cli, 'top.example', 'bad.example'), 'safe listed');
  });

  for (const option of ['--known-good', '--allow', '--protect']) {
    it(`${option} must be given again, until an empty file drops it`, (t) => {
      const cli = publisher(t, { 'good.txt': 'good.example\n', 'none.txt': '' });
      cli.publish(['bad.example'], `${option}=good.txt`);
      cli.fails(`${PUBLISH} list.txt`, new RegExp(`published with ${option}; give it again`));
      cli.ok(`${PUBLISH} list.txt ${option} none.txt`);
      cli.ok(`${PUBLISH} list.txt`);
    });
  }
});

describe('a feed', () => {
  it('cannot block a public suffix, and has its hosting suffixes named', (t) => {
    const cli = publisher(t);
    const messages = cli.publish([
      'co.uk',
      '||com.au^',
      '||*.co.jp^',
      'github.io',
      'ec2-192-0-2-1.compute-1.amazonaws.com',
      'bad-site.co.uk',
    ]);
    assert.equal(messages.match(/it is a public suffix/g).length, 3);
    assert.match(messages, /all blocked: github\.io\n/);
    assert.equal(
      verdicts(cli, 'x.co.uk', 'x.com.au', 'x.co.jp', 'x.github.io'),
      'safe safe safe listed',
    );
  });

  it('is not refused for its well-formed rules, and has its exceptions reported first', (t) => {
    const rules = hosts(30).flatMap((host) => [`${host}##.ad`, `/${host}\\d/$doc`]);
    const messages = publisher(t).publish(['||bad.example^', ...rules, '@@/ok\\d/$doc']);
    assert.match(messages, /^list\.txt:62: skipped "@@/);
    assert.match(messages, /1 taken, 61 skipped/);
  });

  it('with further fields is refused, and read with --column', (t) => {
    const cli = publisher(t, {
      'rows.txt': file(hosts(3).map((host) => `http://${host}/x|phishing`)),
    });
    cli.fails(`${PUBLISH} rows.txt`, /--column/);
    cli.fails(`${PUBLISH} rows.txt --column 1`, /--delimiter/);
    cli.ok(`${PUBLISH} rows.txt --column 1 --delimiter |`);
    assert.equal(verdicts(cli, 'bad-0.example/x', 'bad-2.example/x'), 'listed listed');
  });

  it('may be JSON, beside other formats', (t) => {
    const cli = publisher(t, {
      'wallet.json': JSON.stringify(
        { whitelist: ['ok.example'], blacklist: ['a.example'] },
        null,
        2,
      ),
      'rows.jsonl': file(['{"blacklist":"http://b.example/x,y"}']),
      'bare.json': '["c.example", "http://d.example/x,y"]',
      'plain.txt': 'e.example\n',
    });
    cli.ok(`${PUBLISH} wallet.json rows.jsonl plain.txt --field blacklist`);
    assert.equal(
      verdicts(cli, 'a.example', 'b.example/x,y', 'e.example', 'ok.example'),
      'listed listed listed safe',
    );
    cli.ok(`${PUBLISH} bare.json --allow-shrink`);
    assert.equal(verdicts(cli, 'c.example', 'd.example/x,y'), 'listed listed');
  });

  it('may not shrink by half, even beside a larger one or under another name', (t) => {
    const cli = publisher(t, {
      'large.txt': file(hosts(1000)),
      'secret.txt': file(hosts(100, 's')),
    });
    cli.ok(`${PUBLISH} large.txt secret.txt`);
    assert.doesNotMatch(`${cli.read('manifest.json')}`, /large|secret/);
    for (const name of ['secret.txt', 'dated.txt']) {
      writeFileSync(cli.path(name), file(hosts(49, 's')));
      cli.fails(`${PUBLISH} ${name} large.txt`, /\.txt would shrink from 100 entries to 49/);
    }
    cli.ok(`${PUBLISH} large.txt secret.txt --allow-shrink`);
    cli.ok(`${PUBLISH} large.txt`);
  });

  it('that is cut in mid-line blocks no host', (t) => {
    const pages = file(hosts(5).map((host) => `https://${host}/x`));
    for (const [text, ...options] of [
      ...['https://shared.example/', 'https://shared.example', '||shared.example'].map((end) => [
        pages + end,
      ]),
      [`${pages.replaceAll('https://', '')}shared.example`],
      [`${file(hosts(5))}https://shared.example/`],
      [`url\n${pages}https://shared.example/`, '--column=url'],
    ]) {
      const cli = publisher(t, { 'cut.txt': text });
      assert.match(cli.run(`${PUBLISH} cut.txt ${options}`).stderr, /may have been cut here/, text);
      assert.equal(verdicts(cli, 'bad-4.example/x', 'shared.example'), 'listed safe');
    }
  });

  it('of hosts needs no last line break, unless it had one before', (t) => {
    const cli = publisher(t, { 'feed.txt': 'a.example\nb.example' });
    cli.ok(`${PUBLISH} feed.txt`);
    assert.equal(verdicts(cli, 'b.example'), 'listed');
    for (const end of ['.evil.test\n', '', '']) {
      writeFileSync(cli.path('feed.txt'), `a.example\nb.example\nshared.example${end}`);
      cli.ok(`${PUBLISH} feed.txt`);
      assert.equal(verdicts(cli, 'shared.example'), 'safe');
    }
  });
});

describe('--config', () => {
  it('says how to read each file, beside which it lies', (t) => {
    const cli = publisher(t);
    mkdirSync(cli.path('in'));
    for (const [name, content] of Object.entries({
      'a.txt': Buffer.from('id;link\n1;http://bücher.example/x\n', 'latin1'),
      'b.json': '{"data": ["b.example", "top.example"]}',
      'c.txt': file([
        'http://c.example/p?id=1',
        'http://c.example/?id=1',
        'http://c.example/d/?id=1',
      ]),
      'd.txt': 'http://d.example/p?id=1\n',
      'top.csv': '1,top.example\n2,second.example\n',
      'feeds.json': JSON.stringify({
        feeds: [
          { path: 'a.txt', column: 'link', encoding: 'windows-1252' },
          { path: 'b.json', field: 'data' },
          { path: 'c.txt', ignoreQuery: true },
          'd.txt',
        ],
        protect: [{ path: 'top.csv', column: 2 }],
      }),
    })) {
      writeFileSync(cli.path(`in/${name}`), content);
    }
    cli.ok(`${PUBLISH} --config in/feeds.json`);
    const listed = [
      'bücher.example/x',
      'b.example',
      'c.example/p?id=2',
      'c.example/?id=2',
      'c.example/d/',
    ];
    const safe = ['top.example', 'c.example/other', 'c.example/d/other', 'd.example/p?id=2'];
    assert.match(verdicts(cli, ...listed, ...safe), /^(?:listed ){5}(?:safe ?){4}$/);
  });

  it('is refused if it is wrong, with the place', (t) => {
    const cli = publisher(t);
    for (const [json, message] of [
      ['{"feeds": [{"path": "a", "colum": "url"}]}', /feeds\[0\] has the unknown setting "colum"/],
      ['{"feeds": [{"column": "url"}]}', /feeds\[0\]\.path must be/],
      ['[{"path": "a", "ignoreQuery": "no"}]', /ignoreQuery must be true or false/],
      ['{"feed": []}', /unknown setting "feed"/],
      ['{"feeds": []}', /LIST is missing/],
      ['{', /feeds\.json: /],
    ]) {
      writeFileSync(cli.path('feeds.json'), json);
      cli.fails(`${PUBLISH} --config feeds.json`, message);
    }
  });
});

describe('a folder that 0.1.0 published', () => {
  it('answers as before, and takes a patch', (t) => {
    const cli = publisher(t, { 'good.txt': 'good.example\n' });
    cpSync(new URL('fixtures/blocklist-0.1.0', import.meta.url), cli.path('site'), {
      recursive: true,
    });
    const listed = [
      'new.example',
      'bad-1.example',
      'files.example/dir/x',
      'pages.example',
      'cdn.example/GET.exe',
    ];
    const safe = ['bad-0.example', 'help.pages.example', 'files.example/login/'];
    assert.match(verdicts(cli, ...listed, ...safe), /^(?:listed ){5}(?:safe ?){3}$/);

    assert.match(cli.publish(hosts(201), '--known-good=good.txt'), /a patch/);
    assert.equal(verdicts(cli, 'bad-200.example', 'new.example'), 'listed safe');
  });
});
