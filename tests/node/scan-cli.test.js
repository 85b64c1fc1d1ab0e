import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { publisher } from './support/blocklist.js';

const CHECK = 'blocklist check site --text';

function published(t) {
  const cli = publisher(t);
  cli.publish(['bad.example', 'bücher.example']);
  return cli;
}

describe('blocklist check --text', () => {
  it('prints each link, and the URL inside it that is the hit', (t) => {
    const text = 'See good.example,\nor (https://go.example/?to=bad.example).\n';
    assert.equal(
      published(t).ok(CHECK, text),
      'safe\tgood.example\nlisted\thttps://go.example/?to=bad.example\tbad.example\n',
    );
  });

  it('counts places in the whole text, in any encoding', (t) => {
    const cli = published(t);
    const text = 'Grüße\r\nbücher.example!';
    const lookup = { verdict: 'listed', lists: [], matched: 'xn--bcher-kva.example', stale: false };
    for (const [encoding, bytes] of [
      ['utf-8', Buffer.from(`\ufeff${text}`)],
      ['utf-16le', Buffer.from(text, 'utf16le')],
      ['windows-1252', Buffer.from(text, 'latin1')],
    ]) {
      const link = JSON.parse(cli.ok(`${CHECK} --json --encoding ${encoding}`, bytes));
      assert.deepEqual(link, { url: 'bücher.example', index: 7, length: 14, ...lookup });
    }
  });

  it('exits with 1 if nothing is listed, and with 2 if a link cannot be checked', (t) => {
    const cli = published(t);
    const statusOf = (text) => cli.run(CHECK, text).status;
    assert.deepEqual(['', 'good.example', 'http://999.1.1.1/'].map(statusOf), [1, 1, 2]);
    assert.equal(statusOf('bad.example and http://999.1.1.1/'), 0);
  });

  it('prints no control character', (t) => {
    const printed = published(t).ok(CHECK, 'https://go.example/?to=bad.example/%1b[2J\x1b[2J');
    assert.doesNotMatch(printed, /(?![\t\n])\p{Cc}/u);
  });

  it('refuses operands, another encoding, and too much', (t) => {
    const cli = published(t);
    cli.fails(`${CHECK} mail.txt`, /reads standard input/);
    cli.fails(CHECK, /standard input: .*--encoding/, Buffer.from('bad.example', 'utf16le'));
    cli.fails(CHECK, /--encoding/, Buffer.from('bücher.example', 'latin1'));
    cli.fails(CHECK, /over 1000000 characters/, ' '.repeat(1e6 + 1));
  });
});
