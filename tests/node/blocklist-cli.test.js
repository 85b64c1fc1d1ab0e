import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { host, hosts, publisher, verdicts } from './support/blocklist.js';
import { MAIN } from './support/cli.js';

const LINES = hosts(2000);
const PUBLISH = 'blocklist publish -o site';

describe('blocklist publish', () => {
  it('writes a base, then patches, then a new base, and leaves other files alone', (t) => {
    const cli = publisher(t);
    assert.match(cli.publish(LINES), /2,000 entries, a base/);
    writeFileSync(cli.path('site/index.html'), '');
    const runs = [1, 2, 3, 4, 5, 6].map((n) => cli.publish([...LINES, ...hosts(150 * n, 'new-')]));
    assert.match(runs.map((run) => run.match(/a (base|patch)/)[1]).join(), /^patch,patch,.*base/);
    assert.equal(
      verdicts(cli, LINES[0], 'new-899.example', 'new-900.example'),
      'listed listed safe',
    );

    const names = readdirSync(cli.path('site'));
    const folders = names.filter((name) => name.startsWith('buckets'));
    assert.ok(names.includes('index.html'));
    for (const folder of folders) {
      const files = readdirSync(cli.path(`site/${folder}`));
      const bytes = files.reduce((sum, file) => sum + cli.read(`${folder}/${file}`).length, 0);
      assert.ok(
        files.length === 1 || (bytes / files.length - 1 - 32 * Math.log2(files.length)) / 33 >= 256,
      );
    }
  });

  it('publishes no entry as text', (t) => {
    const cli = publisher(t);
    cli.publish(['bad.example/reset?mail=ada']);
    const paths = readdirSync(cli.path('site'), { recursive: true });
    const files = paths.filter((path) => statSync(cli.path(`site/${path}`)).isFile());
    assert.deepEqual(
      [files.length, files.filter((file) => cli.read(file).includes('mail'))],
      [3, []],
    );
  });

  it('keeps its rate until another is given, and replaces a base that is damaged', (t) => {
    const cli = publisher(t, { 'good.txt': '# popular\ngood.example\n', 'none.txt': '' });
    cli.publish(LINES, '--rate=0.001', '--known-good=good.txt');
    assert.match(cli.publish(LINES.slice(1), '--known-good=none.txt'), /a patch/);
    assert.match(cli.publish(LINES.slice(2), '--rate=1e-7'), /a base/);
    const name = `base-${JSON.parse(cli.read('manifest.json')).base.id}.mset`;
    writeFileSync(cli.path(`site/${name}`), cli.read(name).subarray(0, 999));
    assert.match(cli.publish(LINES.slice(4)), /cannot be patched.*a base/s);
    assert.equal(verdicts(cli, LINES[3], LINES[4]), 'safe listed');
  });

  it('leaves the published list standing when a feed is bad', (t) => {
    const cli = publisher(t, {
      'empty.txt': '# nothing today\n',
      'page.txt': '<html>\n<body>\nRate limit exceeded\nstatus.example\n</body>',
      'cut.txt.gz': gzipSync(LINES.join('\n')).subarray(0, 2000),
      'ranked.txt': hosts(30, '1,good-').join('\n'),
      'short.txt': LINES.slice(0, 999).join('\n'),
      'rows.txt': 'url,date\nhttp://a.example/x,2026\n',
      'open.csv': 'url,note\nhttp://a.example/,"cut\nhttp://b.example/,x\n',
    });
    cli.publish(LINES);
    const manifest = cli.read('manifest.json');
    cli.fails(`${PUBLISH} list.txt empty.txt`, /empty\.txt: the feed is empty/);
    cli.fails(`${PUBLISH} list.txt page.txt`, /page\.txt:3: skipped "Rate limit.*mostly unusable/s);
    cli.fails(`${PUBLISH} list.txt missing.txt`, /missing\.txt: no such file/);
    cli.fails(`${PUBLISH} cut.txt.gz`, /cut\.txt\.gz: unexpected end/);
    cli.fails(`${PUBLISH} short.txt`, /from 2,000 entries to 999.*--allow-shrink/);
    cli.fails(`${PUBLISH} list.txt rows.txt`, /rows\.txt:2: .*--column/);
    cli.fails(`${PUBLISH} rows.txt --column link`, /no header has the column "link"/);
    cli.fails(`${PUBLISH} list.txt open.csv --column url`, /open\.csv: .*unclosed quote/);
    cli.fails(`${PUBLISH} list.txt --known-good ranked.txt`, /:20: [^\n]*\n[^\n]*0 taken, 30 skip/);
    cli.fails(`${PUBLISH} list.txt --rate 2`, /at least 1e-9 and below 1/);
    assert.deepEqual(cli.read('manifest.json'), manifest);
    cli.ok(`${PUBLISH} short.txt --allow-shrink`);
  });

  it('does not overwrite a foreign manifest', (t) => {
    const cli = publisher(t);
    cli.publish(LINES);
    writeFileSync(cli.path('manifest.json'), '{ "name": "an app" }');
    cli.fails('blocklist publish list.txt -o .', /manifest\.json: .*another --out/);
    assert.match(readFileSync(cli.path('manifest.json'), 'utf8'), /an app/);
  });

  it("keeps one file's exceptions from another's rules", (t) => {
    const cli = publisher(t, {
      'a.txt': '||a.example^\r@@||ok.a.example^\r@@||ok.b.example^',
      'b.txt': '||b.example^',
    });
    cli.ok(`${PUBLISH} a.txt b.txt`);
    assert.equal(verdicts(cli, 'a.example', 'ok.a.example', 'ok.b.example'), 'listed safe listed');
  });

  it('reads a column of CSV, beside plain lists', (t) => {
    const cli = publisher(t, {
      'banner.csv':
        '####\r\n# A "feed, of URLs #\r\n#\r\n# id,added,url,link\r\n"1","x","http://a.example/1,2","http://feed.example/1"\r\n# end',
      'plain.csv':
        'id;URL;detail\r1;http://b.example/p#x;"two\nlines"\r2;;none\r3;"http://c.example/""q""";\r4;"http://e.example/\rx";',
      'list.txt': '# phishing, malware domain list\nd.example',
    });
    const { stderr } = cli.run(`${PUBLISH} banner.csv plain.csv list.txt --column url`);
    assert.match(stderr, /plain\.csv:4: skipped "2;;none".*line break.*4 entries/s);
    const listed = ['a.example/1,2', 'b.example/p', 'c.example/"q"', 'd.example'];
    assert.equal(verdicts(cli, ...listed, 'feed.example/1'), 'listed listed listed listed safe');
    cli.ok(`${PUBLISH} banner.csv --column 4 --allow-shrink`);
    assert.equal(verdicts(cli, 'feed.example/1'), 'listed');
  });

  it('knows CSV by its header, whatever its name', (t) => {
    const cli = publisher(t, {
      'csv.txt': '# A banner\n# id,dateadded,url\n"1","2026","http://a.example/x"\n',
      'named.csv': 'id,url\n1,http://b.example/x\n',
      'hosts.txt': '0.0.0.0 c.example\n',
    });
    cli.ok(`${PUBLISH} csv.txt hosts.txt --column url`);
    cli.ok(`${PUBLISH} csv.txt named.csv hosts.txt --column url`);
    assert.equal(verdicts(cli, 'a.example/x', 'b.example/x', 'c.example'), 'listed listed listed');
  });
});

describe('blocklist check', () => {
  it('answers from a folder or an address, with an exit status', async (t) => {
    const cli = publisher(t);
    cli.publish(['bad.example']);
    const answers = 'listed\twww.bad.example\nsafe\tgood.example\n';
    assert.equal(cli.ok('blocklist check site', 'www.bad.example\r\ngood.example'), answers);
    assert.equal(cli.run('blocklist check site good.example').status, 1);
    cli.fails('blocklist check site http:// good.example', /"invalid"/);
    cli.fails('blocklist check nowhere good.example', /no such file.*nowhere/);

    const { url } = await host(t, cli);
    const args = [MAIN, 'blocklist', 'check', url, 'www.bad.example', 'good.example'];
    assert.equal((await promisify(execFile)(process.execPath, args)).stdout, answers);

    const folder = readdirSync(cli.path('site')).find((name) => name.startsWith('buckets'));
    writeFileSync(cli.path(`site/${folder}/0000.bin`), '');
    assert.equal(cli.ok('blocklist check site bad.example'), 'unconfirmed\tbad.example\n');
  });
});

describe('a feed', () => {
  it('may have bytes that are not UTF-8, and only an entry that has one is reported', (t) => {
    const latin1 = (...lines) => Buffer.from(`${lines.join('\n')}\n`, 'latin1');
    const cli = publisher(t, {
      'a.txt': latin1('# café', 'a.example # café', 'b.example/x #café', 'c.example/café'),
      'b.csv': latin1('url,note', 'd.example,café'),
    });
    const { status, stderr } = cli.run(`${PUBLISH} a.txt b.csv --column url`);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /^a\.txt:4: .*not UTF-8.*--encoding\na\.txt: 2 taken, 1 skipped/m);
    assert.equal(verdicts(cli, 'a.example', 'b.example/x', 'd.example'), 'listed listed listed');
  });

  it('is not read leniently if it is UTF-16, nor guessed at if it lists good sites', (t) => {
    const cli = publisher(t, {
      'a.json': Buffer.from('\ufeff["a.example"]', 'utf16le'),
      'a.txt': 'a.example\n',
      'latin1.txt': Buffer.from('b.example\nbücher.example\nc.example\n', 'latin1'),
      'ok.txt': 'http://a.example/x,y\nb.example\n',
    });
    cli.fails(`${PUBLISH} a.json`, /--encoding/);
    cli.fails(`${PUBLISH} a.txt --protect latin1.txt`, /latin1\.txt: line 2: .*--encoding/);
    cli.run(`${PUBLISH} a.txt --allow ok.txt`);
    assert.equal(verdicts(cli, 'a.example/x,y', 'a.example/x'), 'safe listed');
  });

  it('of exceptions alone is refused, and works with --allow', (t) => {
    const cli = publisher(t, {
      'rules.txt': '||a.example^\n',
      'ok.txt': '! Title\n@@||1.a.example^\n@@||2.a.example^|\n@@|3.a.example^|\n@@/x/\n',
    });
    cli.fails(`${PUBLISH} rules.txt ok.txt`, /ok\.txt: the feed has only exceptions.*--allow/);
    cli.run(`${PUBLISH} rules.txt --allow ok.txt`);
    assert.equal(
      verdicts(cli, 'a.example', '1.a.example', '2.a.example/x', '3.a.example'),
      'listed safe safe safe',
    );
  });

  it('blocks no protected host by a range or a pattern, and says what it kept of a line', (t) => {
    const good = [...hosts(500, 'good-'), '192.0.2.7', '192.0.2.200', '2001:db8::9'];
    const cli = publisher(t, { 'good.txt': good.join('\n') });
    const vetoed = ['192.0.2.3-7', '192.0.2.200-201', '2001:db8::/64', '||good-49*.example^'];
    const report = cli.publish(
      [
        ...vetoed,
        '||www.good-8.$doc',
        '|good-7.example^',
        '0.0.0.0 good-1.example a.example',
        '192.0.2.8-199',
      ],
      '--protect=good.txt',
    );
    assert.match(report, /good-1\.example; kept a\.example\n.*2 taken, 7 skipped/);
    assert.equal(
      verdicts(cli, '192.0.2.3', 'good-7.example', '192.0.2.199', 'a.example'),
      'safe safe listed listed',
    );
  });
});
