// The two rules that hold for a line of any format, tried on lines that are sound and on damaged ones.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UrlBlocklist } from 'maybeset';
import { randomSource } from '../../benches/lib/urls.js';
import { attribute, bundle, event, indicator } from './support/intel.js';

const ROUNDS = 6000;
const OPTIONS = { falsePositiveRate: 1e-9 };
/** So that no line decides alone whether its feed is a table. */
const OTHERS = ['one.test', 'two.test'];
const NOISE = [...' \t,;|.-^*/:#$"?=', ' | ', '\ufffd'];

function chooser(seed) {
  const next = randomSource(seed);
  return (...choices) => choices[(next() >>> 8) % choices.length];
}

function soundLine(pick) {
  const host = () => `${pick('', 'ads.', 'a-1.cdn.')}${pick('big', 'shop')}.example`;
  const path = () => pick('/', '/x', '/dir/', '/a/b.exe', '/get?id=7', '/a,b');
  const number = () => pick(0, 7, 128, 255);
  const rule = () => `${pick('||', '||', '|', '', '|https://')}${host()}${pick('^', '^|', path())}`;
  return pick(
    () => pick('', 'http://', 'hxxps://', '*.') + host() + pick('', path()),
    () => `http://${host()}${path()}${pick(',', ';', '|', ' ', '\t', ' # ')}phishing`,
    () => `| ${pick('', 'http://')}${host()} | N/A |`.replaceAll(' ', pick(' ', '')),
    () => `${pick('0.0.0.0', '::1', '192.0.2.1')} ${host()}${pick('', ` ${host()}`)}`,
    () => `${pick('address', 'server')}=/${host()}${pick('', `/${host()}`)}/`,
    () => `${pick('', '*.')}${host()} CNAME .`,
    () => `local-zone: "${host()}" always_nxdomain`,
    () => `zone "${host()}" { type master; file "null"; };`,
    () => `192.0.2.${number()}${pick('', '/25', '-135', ' - 192.0.3.5', '\t192.0.2.255\t24')}`,
    () => `2001:db8::${pick('5', '/32', '5-2001:db8::a')}`,
    () => rule() + pick('', '$doc', '$dnsrewrite=REFUSED', `$doc,domain=${host()}`),
    () => `*$doc,domain=${host()}|${pick('example', host())}`,
  )();
}

function perhapsDamaged(text, pick) {
  const at = pick(...text.split('').keys(), text.length);
  return pick(text, text.slice(0, at) + pick(...NOISE) + text.slice(at));
}

function* lines(seed) {
  const pick = chooser(seed);
  for (let round = 0; round < ROUNDS; round++) yield perhapsDamaged(soundLine(pick), pick);
}

/** Documents of one item, with its values. A value may be a line of any format, whatever its type. */
function* documents(seed) {
  const pick = chooser(seed);
  for (let round = 0; round < ROUNDS / 2; round++) {
    const value = (...sound) => perhapsDamaged(pick(...sound, soundLine(pick)), pick);
    const url = value('http://big.example/x', 'shop.example/dir/');
    const host = value('big.example', 'a-1.shop.example');
    const address = value('192.0.2.7', '192.0.2.128/25', '2001:db8::5');
    const tests = [`url:value = '${url}'`, `domain-name:value = '${host}'`];
    const pattern = `[${pick(...tests)} ${pick('OR', 'OR', 'AND')} ipv4-addr:value = '${address}']`;
    const misp = (type, text) => event([attribute(type, text, { to_ids: pick(true, '1', '0') })]);
    const json = pick(
      bundle(indicator(pattern, { revoked: pick(false, false, true) })),
      bundle(indicator(`[${pick(...tests)}]`)),
      misp('url', url),
      misp('domain|ip', `${host}|${address}`),
      misp('ip-dst|port', `${address}|${pick('443', 'x')}`),
    );
    yield { text: JSON.stringify(json), values: [url, host, address] };
  }
}

/** URLs that `line` may be about, made with no knowledge of its format. */
function* urlsFrom(line) {
  const cuts = [/$/, /\$/, /\$[^$]*$/, /\s/, /[\s|"=,;$]/, /[/=|]/, /\p{Pd}/u];
  const hosts = line.match(/[\w-]+(?:\.[\w-]+)+/g) ?? [];
  const starts = ['', 'http://', 'http://q.', 'http://q', 'http://q.test/#'];
  for (const text of new Set(cuts.flatMap((cut) => line.split(cut)))) {
    yield* [text, text.replace(/^hxxp/, 'http'), text.replace('^', '')];
    for (const filler of ['', 'q']) {
      const rest = text
        .replace(/^[\s|]+|\|$/g, '')
        .replaceAll('*', filler)
        .replaceAll('^', '/');
      for (const start of [...starts, ...hosts.map((host) => `https://${host}/#`)]) {
        yield* [start + rest, `${start}${rest}q`];
      }
    }
  }
}

function flags(list, url) {
  try {
    return list.has(url);
  } catch {
    return false;
  }
}

/** For each line, its list, whether it added anything to it, and its report. */
function* outcomes(seed) {
  const without = UrlBlocklist.build(OTHERS, OPTIONS).toJSON();
  for (const line of lines(seed)) {
    const list = UrlBlocklist.build([...OTHERS, line], OPTIONS);
    yield { line, list, isListed: list.toJSON() !== without, report: list.skipped[0]?.reason };
    list.free();
  }
}

describe('in every format', () => {
  it('a line that is taken flags something', () => {
    const idle = [];
    let taken = 0;
    for (const { line, list, isListed } of outcomes(1)) {
      if (!isListed) continue;
      taken++;
      if (![...urlsFrom(line)].some((url) => flags(list, url))) idle.push(line);
    }
    assert.deepEqual(idle, []);
    assert.ok(taken > ROUNDS / 3);
  });

  it('a URL that is taken flags itself', () => {
    let urls = 0;
    for (const { line, list, report } of outcomes(2)) {
      if (report || !/^http:\/\/[^*\s\ufffd]*$/.test(line)) continue;
      urls++;
      assert.ok(flags(list, line), line);
    }
    assert.ok(urls > ROUNDS / 50);
  });

  it('a line that is reported lists nothing, unless the report says what was kept', () => {
    const reports = { whole: 0, partial: 0 };
    for (const { line, isListed, report } of outcomes(3)) {
      if (!report) continue;
      assert.equal(isListed, report.includes('; kept '), `${line}: ${report}`);
      reports[isListed ? 'partial' : 'whole']++;
    }
    assert.ok(reports.whole > ROUNDS / 10 && reports.partial > ROUNDS / 100);
  });
});

describe('in STIX and MISP', () => {
  it('an item either flags something or is reported, and a report says what was kept', () => {
    const without = UrlBlocklist.build(OTHERS, OPTIONS).toJSON();
    const counts = { taken: 0, whole: 0, partial: 0 };
    for (const { text, values } of documents(4)) {
      const list = UrlBlocklist.build([...OTHERS, text], OPTIONS);
      const report = list.skipped[0]?.reason;
      const isListed = list.toJSON() !== without;
      assert.equal(isListed, !report || report.includes('; kept '), `${text}: ${report}`);
      const urls = values.flatMap((value) => [...urlsFrom(value)]);
      assert.ok(!isListed || urls.some((url) => flags(list, url)), text);
      counts[report ? (isListed ? 'partial' : 'whole') : 'taken']++;
      list.free();
    }
    assert.ok(Math.min(...Object.values(counts)) > ROUNDS / 50, JSON.stringify(counts));
  });
});
