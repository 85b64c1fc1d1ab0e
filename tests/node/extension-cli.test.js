import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { unzipSync, zipSync } from 'fflate';
import { root } from '../../scripts/lib/shell.js';
import { host, unreachable } from './support/blocklist.js';
import { MAIN, workspace } from './support/cli.js';

const SOURCE = join(root, 'www/extension/src');
const icon = (width) => join(SOURCE, `icons/${width}.png`);

/** A workspace with a key. `args(changes)` is a whole command, in which `undefined` drops an option. */
function builder(t) {
  const cli = workspace(t);
  const key = cli.ok('keygen -o private.pem').trim();
  const usual = {
    list: 'https://lists.example/a/',
    'public-key': key,
    name: 'Guard',
    out: 'out',
    snapshot: 'none',
  };
  const spelt = ([name, value]) =>
    [value ?? []].flat().map((each) => (each === true ? `--${name}` : `--${name}=${each}`));
  return {
    ...cli,
    key,
    args: (changes) => [
      'blocklist',
      'extension',
      ...Object.entries({ ...usual, ...changes }).flatMap(spelt),
    ],
    json: (file) => JSON.parse(readFileSync(cli.path(file), 'utf8')),
    write(file, text) {
      mkdirSync(dirname(cli.path(file)), { recursive: true });
      writeFileSync(cli.path(file), text);
    },
  };
}

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name, new Uint8Array(readFileSync(join(folder, name)))]),
  );
}

describe('blocklist extension', () => {
  it('writes a folder and a zip for each browser, the same in any time zone', (t) => {
    const cli = builder(t);
    cli.ok(cli.args());
    for (const browser of ['chrome', 'firefox']) {
      const zip = readFileSync(cli.path(`out/${browser}.zip`));
      assert.deepEqual({ ...unzipSync(zip) }, filesIn(cli.path(`out/${browser}`)));
    }
    const options = { cwd: cli.folder, env: { TZ: 'Pacific/Auckland' }, stdio: 'pipe' };
    execFileSync(process.execPath, [MAIN, ...cli.args({ out: 'again' })], options);
    assert.deepEqual(filesIn(cli.path('again')), filesIn(cli.path('out')));
  });

  it('has its WebAssembly module as a file, and no encoded code in a script', (t) => {
    const cli = builder(t);
    cli.ok(cli.args());
    const files = filesIn(cli.path('out/chrome'));
    assert.ok(WebAssembly.validate(files['maybeset.wasm']));
    for (const name of Object.keys(files).filter((name) => name.endsWith('.js'))) {
      assert.doesNotMatch(`${Buffer.from(files[name])}`, /.{400}|Inlined/, name);
    }
  });

  it('takes an id, a version and icons', (t) => {
    const cli = builder(t);
    cli.ok(cli.args({ id: 'guard@acme.example', version: '2.10', icon: [icon(128), icon(32)] }));
    const manifest = cli.json('out/firefox/manifest.json');
    assert.equal(manifest.browser_specific_settings.gecko.id, 'guard@acme.example');
    assert.equal(manifest.version, '2.10');
    assert.deepEqual(manifest.icons, { 32: 'icons/32.png', 128: 'icons/128.png' });
    assert.deepEqual(readdirSync(cli.path('out/chrome/icons')).sort(), ['128.png', '32.png']);
  });

  it("has a default id that lasts from version to version, and is not another company's", (t) => {
    const cli = builder(t);
    const idWith = (changes) => {
      cli.ok(cli.args(changes));
      return cli.json('out/firefox/manifest.json').browser_specific_settings.gecko.id;
    };
    assert.equal(idWith({ version: '2' }), idWith());
    assert.notEqual(idWith({ list: 'https://other.example/a/' }), idWith());
  });

  it('keeps what it is given as text', async (t) => {
    const cli = builder(t);
    const list = 'https://lists.example/?a=";throw 1//\\';
    cli.ok(cli.args({ list, name: '"}, $& </b>' }));
    const script = readFileSync(cli.path('out/chrome/defaults.js'), 'base64');
    const defaults = (await import(`data:text/javascript;base64,${script}`)).default;
    assert.deepEqual(defaults, { guard: { list, publicKey: [cli.key] } });
    assert.equal(cli.json('out/chrome/manifest.json').name, '"}, $& </b>');
  });

  it('adds translations, with English for what they leave out', (t) => {
    const cli = builder(t);
    cli.write('words/de/messages.json', '{ "allowSite": { "message": "$SITE$ immer erlauben" } }');
    cli.ok(cli.args({ locales: 'words' }));
    const [english, german] = ['en', 'de'].map((name) =>
      cli.json(`out/chrome/_locales/${name}/messages.json`),
    );
    const allowSite = { ...english.allowSite, message: '$SITE$ immer erlauben' };
    assert.deepEqual(german, { ...english, allowSite, language: { message: 'de' } });
  });

  it('reads a translation as editors save it', (t) => {
    const cli = builder(t);
    const text = '\ufeff{ "goBack": { "message": "Zurück" }, "save": { "message": "" } }';
    cli.write('words/de/messages.json', text);
    cli.write('words/de_AT/messages.json', Buffer.from(text, 'utf16le'));
    cli.write('words/de_CH/messages.json', Buffer.from(text, 'utf16le').swap16());
    cli.write('words/en/messages.json', '{ "refresh": { "message": "Update" } }');
    cli.write('words/Thumbs.db', '');
    cli.ok(cli.args({ locales: 'words' }));
    for (const language of ['de', 'de_AT', 'de_CH']) {
      const { goBack, save, refresh } = cli.json(`out/chrome/_locales/${language}/messages.json`);
      assert.deepEqual(
        [goBack.message, save.message, refresh.message],
        ['Zurück', 'Save', 'Update'],
      );
    }
  });

  it('removes what it wrote before and no longer does, unless that has been edited', (t) => {
    const cli = builder(t);
    for (const language of ['de', 'fr']) cli.write(`words/${language}/messages.json`, '{}');
    cli.ok(cli.args({ locales: 'words' }));
    cli.write('out/chrome/_locales/fr/messages.json', 'mine');
    cli.ok(cli.args({ icon: icon(128) }));
    assert.deepEqual(readdirSync(cli.path('out/firefox/_locales')), ['en']);
    assert.deepEqual(readdirSync(cli.path('out/chrome/_locales')).sort(), ['en', 'fr']);
    assert.deepEqual(readdirSync(cli.path('out/chrome/icons')), ['128.png']);
  });

  it('leaves alone an extension that uses the library, and has a defaults.js of its own', (t) => {
    const cli = builder(t);
    const names = ['defaults.js', 'manifest.json', 'maybeset.js'];
    for (const name of names) cli.write(`a/chrome/${name}`, 'mine');
    cli.write('b/chrome.zip', zipSync(filesIn(cli.path('a/chrome'))));
    for (const out of ['a', 'b']) cli.fails(cli.args({ out }), /this command did not write it/);
  });

  it('refuses what a browser or a store would, and writes nothing', (t) => {
    const cli = builder(t);
    const png = readFileSync(icon(128));
    cli.write('cut.png', png.subarray(0, 100));
    cli.write('wide.png', Buffer.from(png).fill(1, 18, 19));
    cli.write('typo/de/messages.json', '{ "goback": { "message": "Zurück" } }');
    cli.write('hole/de/messages.json', '{ "goBack": { "message": "$WHERE$" } }');
    cli.write('dash/pt-br/messages.json', '{}');
    cli.write('ansi/de/messages.json', Buffer.from('{"goBack":{"message":"Zurück"}}', 'latin1'));
    cli.write('array/de/messages.json', '[]');
    cli.write('side/ar/messages.json', '{ "direction": { "message": "right" } }');
    for (const [changes, message] of [
      [{ locales: 'ansi' }, /messages\.json: .*save it as UTF-8/],
      [{ locales: 'array' }, /messages\.json: it must hold an object/],
      [{ locales: 'side' }, /"direction" must be ltr or rtl/],
      [{ locales: 'typo/de' }, /de: it has no language/],
      [{ 'public-key': undefined }, /--public-key is missing.*--unsigned/],
      [{ unsigned: true }, /not both/],
      [{ 'public-key': '' }, /the line that maybeset keygen printed/],
      [{ 'public-key': readFileSync(cli.path('private.pem'), 'utf8') }, /^(?!.*PRIVATE).*keygen/s],
      [{ 'folder-name': '' }, /--folder-name must be/],
      [{ snapshot: 'absent' }, /--snapshot: cannot read/],
      [{ snapshot: '' }, /--snapshot: .*must be a URL/],
      [{ snapshot: 'absent', list: 'none' }, /--snapshot needs/],
      [{ list: undefined }, /--list is missing/],
      [{ out: '' }, /--out must name a folder/],
      [{ icon: 'typo' }, /typo: /],
      [{ list: '' }, /--list: .*https/],
      [{ list: 'http://lists.example/' }, /--list: .*https/],
      [{ list: 'https://ada:secret@lists.example/' }, /password/],
      [{ name: 'x'.repeat(46) }, /2 to 45 characters/],
      [{ name: 'a\nb' }, /one line/],
      [{ name: '__MSG_listed__' }, /__MSG_/],
      [{ version: '1.0-beta' }, /--version must be/],
      [{ version: '1.02' }, /--version must be/],
      [{ version: '65536' }, /--version must be/],
      [{ id: 'guard' }, /--id must be like/],
      [{ 'report-url': 'javascript:alert(1)' }, /https:\/\/ or mailto:/],
      [{ icon: 'absent.png' }, /absent\.png: no such file/],
      [{ icon: 'private.pem' }, /whole PNG/],
      [{ icon: 'cut.png' }, /whole PNG/],
      [{ icon: 'wide.png' }, /square, not 384 by 128/],
      [{ icon: icon(48) }, /128 by 128/],
      [{ locales: 'typo' }, /messages\.json: there is no message "goback"/],
      [{ locales: 'hole' }, /no placeholder \$WHERE\$/],
      [{ locales: 'dash' }, /such as de or pt_BR/],
    ]) {
      cli.fails(cli.args(changes), message);
    }
    assert.ok(!existsSync(cli.path('out')));
  });

  it('replaces its own files, and no others', (t) => {
    const cli = builder(t);
    cli.ok(cli.args());
    cli.write('out/chrome/notes.txt', 'mine');
    cli.ok(cli.args({ version: '2' }));
    assert.equal(cli.json('out/chrome/manifest.json').version, '2');
    assert.ok(existsSync(cli.path('out/chrome/notes.txt')));
    assert.ok(!('notes.txt' in unzipSync(readFileSync(cli.path('out/chrome.zip')))));

    for (const file of ['a/firefox/manifest.json', 'b/firefox.zip', 'c/firefox-source.zip']) {
      cli.write(file, 'mine');
      cli.fails(cli.args({ out: file[0] }), /firefox[\w.-]*: this command did not write it/);
      assert.deepEqual(Object.keys(filesIn(cli.path(file[0]))), [file.slice(2)]);
      assert.equal(readFileSync(cli.path(file), 'utf8'), 'mine');
    }
  });

  it('is what `npm run extension` runs, with or without a list', (t) => {
    const cli = builder(t);
    for (const options of [
      [],
      ['--list', 'https://lists.example/malware/', '--snapshot', 'none'],
    ]) {
      const script = join(root, 'www/extension/build.js');
      execFileSync(process.execPath, [script, '--out', cli.path('out'), ...options], {
        stdio: 'pipe',
      });
      const defaults = readFileSync(cli.path('out/chrome/defaults.js'), 'utf8');
      assert.match(defaults, /"editable": true/);
      assert.equal(defaults.includes('lists.example/malware'), options.length > 0);
    }
  });
});

describe("blocklist extension's snapshot", () => {
  /** Publishes `count` hosts to `copy`, as the folder that the usual `--list` names. */
  function publish(cli, count) {
    cli.write('feed.txt', Array.from({ length: count }, (_, i) => `${i}.bad.example\n`).join(''));
    cli.ok('blocklist publish feed.txt --sign private.pem --folder-name a --out copy');
  }
  const packed = (cli) => filesIn(cli.path('out/chrome/snapshot'));

  it('is the current version, and nothing of an earlier run', (t) => {
    const cli = builder(t);
    for (const count of [1000, 1001]) publish(cli, count);
    cli.ok(cli.args({ snapshot: 'copy' }));
    assert.deepEqual(Object.keys(packed(cli)).sort(), ['base.mset', 'patch.mset', 'version.json']);
    assert.deepEqual(packed(cli)['version.json'], filesIn(cli.path('copy'))['manifest.json']);

    rmSync(cli.path('copy'), { recursive: true });
    publish(cli, 1);
    cli.ok(cli.args({ snapshot: 'copy' }));
    assert.deepEqual(Object.keys(packed(cli)).sort(), ['base.mset', 'version.json']);
    cli.ok(cli.args());
    assert.ok(!existsSync(cli.path('out/chrome/snapshot')));
  });

  it('must have the key and the name that the guard will expect', (t) => {
    const cli = builder(t);
    publish(cli, 1);
    const other = { snapshot: 'copy', list: 'https://lists.example/copy/' };
    const key = cli.ok('keygen -o other.pem').trim();
    cli.fails(cli.args({ snapshot: 'copy', 'public-key': key }), /not signed with --public-key/);
    cli.fails(cli.args(other), /named "a", not "copy".*--folder-name/);
    cli.fails(cli.args({ ...other, list: 'https://lists.example/' }), /named "a", not ""/);
    assert.ok(!existsSync(cli.path('out')));
    cli.ok(cli.args({ ...other, 'folder-name': 'a' }));
    assert.match(readFileSync(cli.path('out/chrome/defaults.js'), 'utf8'), /"folderName": "a"/);
  });

  it("comes from the list's address, and only then may be missing", async (t) => {
    const cli = builder(t);
    publish(cli, 1);
    const site = await host(t, { read: (file) => readFileSync(cli.path(`copy/${file}`)) });
    const build = (changes) => {
      const args = cli.args({
        list: site.url,
        'folder-name': 'a',
        snapshot: undefined,
        ...changes,
      });
      return promisify(execFile)(process.execPath, [MAIN, ...args], { cwd: cli.folder });
    };
    assert.doesNotMatch((await build()).stderr, /warning/);
    assert.ok('base.mset' in packed(cli));
    await assert.rejects(build({ 'folder-name': 'b' }), /--list: the folder is named "a"/);

    site.tamper = unreachable;
    await assert.rejects(build({ snapshot: site.url }), /--snapshot: .*404/);
    assert.match((await build()).stderr, /warning: .*no snapshot.*404/);
    assert.ok(!existsSync(cli.path('out/chrome/snapshot')));
  });
});

it("the extension's pages have a message for all that they say", () => {
  const read = (file) => readFileSync(join(SOURCE, file), 'utf8');
  const pages = readdirSync(SOURCE)
    .filter((name) => /\.(html|js)$/.test(name))
    .map(read)
    .join();
  const said = pages.match(/(?<=data-say="|say\(')\w+/g);
  const messages = JSON.parse(read('_locales/en/messages.json'));
  assert.ok(said.length > 20);
  assert.deepEqual(
    said.filter((name) => !(name in messages)),
    [],
  );
});
