import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { staticHost } from '../../www/serve.js';
import { newPage } from '../browser/support.js';
import { until } from '../browser/until.js';
import { range, serve } from '../node/support/helpers.js';
import { SLOW } from '../node/support/slow.js';
import { follow } from './guide.js';

const BREACHED = ['password', 'Pässwörd 🔑', ' spaced ', ...range(50, 'hunter')];
const GOOD = { email: 'ada@mail.example', password: 'a good one, at läst 🔑' };

const sha1 = (password) => createHash('sha1').update(password).digest('hex').toUpperCase();

/** As Pwned Passwords has them: in order of hash, with CRLF, and here with a row of padding. */
const ROWS = [
  ...BREACHED.map((password, index) => `${sha1(password)}:${index + 1}\r\n`),
  `${sha1(GOOD.password)}:0\r\n`,
  `${'F'.repeat(40)}:3\r\n`,
].sort();

/** What the server's module says of each of `forms`. */
async function refusedFields(guide, forms) {
  guide.write(
    'handler.js',
    `import { refusedField } from './sign-up.js';
    for (const form of ${JSON.stringify(forms)}) {
      console.log(await refusedField(form).catch((error) => error.code) ?? 'none');
    }`,
  );
  return (await guide.shell('node handler.js')).trim().split('\n');
}

follow('forms', async (t, guide) => {
  // Writing 4,096 files takes longer than all the rest, so only `npm run test:slow` writes them.
  if (SLOW.skip) guide.places = { 'shards: 4096': 'shards: 64' };
  await guide.runs('npm install');
  guide.saves('checks.js');
  guide.saves('publish.js');
  // The stand-ins stay in the lists, so that one slow run of the publisher tests both.
  const standIns = guide.read('pwned.txt');
  assert.ok(standIns.startsWith(`${sha1('password')}:`));
  guide.write('pwned.txt', `\uFEFF${ROWS.join('')}${standIns}`);
  const more = '# A comment\r\n\r\nShouting.EXAMPLE # Another\rbücher.example';
  guide.write('disposable.txt', `\uFEFF${guide.read('disposable.txt')}${more}`);
  await guide.runs('node publish.js');
  guide.saves('public/index.html');
  guide.saves('form.js');
  await guide.runs('esbuild');
  guide.saves('sign-up.js');
  guide.saves('server.js');
  const demo = await guide.starts(t, 'node server.js');
  const signUp = async (form) =>
    (await fetch(`${demo}/sign-up`, { method: 'POST', body: new URLSearchParams(form) })).status;

  await t.test('the demo refuses both fields, in the page and in the handler', async (t) => {
    const bad = { email: 'ada@throwaway.example', password: 'password' };
    const page = await newPage(t);
    const fill = async (form) => {
      for (const name in form) await page.fill(`[name=${name}]`, form[name]);
      await page.keyboard.press('Tab');
    };
    await page.goto(demo);
    await fill(bad);
    await until(() => page.innerText('form'), /permanent address.*in a breach/s);
    await fill(GOOD);
    await page.getByRole('button').click();
    await page.getByText('Welcome.').waitFor();

    for (const change of [{ email: bad.email }, { password: bad.password }, { email: 'ada' }]) {
      assert.equal(await signUp({ ...GOOD, ...change }), 400);
    }
    assert.equal(await signUp({ ...GOOD, password: 'x'.repeat(5000) }), 413);
  });

  await t.test('a file of another shape, or a cut one, is refused', async () => {
    const manifest = guide.read('public/passwords/manifest.json');
    const files = [
      [ROWS.map((row) => row.slice(5)), /Error: This row is not/],
      [ROWS.map((row) => row.slice(8)), /Error: This row is not/],
      [ROWS.slice(0, -1), /Error: The file is cut short/],
    ];
    for (const [rows, stderr] of files) {
      guide.write('pwned.txt', rows.join(''));
      await assert.rejects(guide.shell('node publish.js'), { stderr });
    }
    assert.equal(guide.read('public/passwords/manifest.json'), manifest);
  });

  await t.test('a domain that could never match is refused', async () => {
    for (const line of ['*.a.example', '.a.example', '"a.example",', 'https://a.example/']) {
      guide.write('disposable.txt', `b.example\n${line}\n`);
      await assert.rejects(guide.shell('node publish.js'), { stderr: /Error: This line is not/ });
    }
  });

  await t.test('the server refuses every breached password, and no other', async () => {
    const passwords = [...BREACHED, GOOD.password, 'Password'];
    const forms = passwords.map((password) => ({ ...GOOD, password }));
    const expected = [...BREACHED.map(() => 'password'), 'none', 'none'];
    assert.deepEqual(await refusedFields(guide, forms), expected);
  });

  await t.test('the server knows a domain in any spelling, and its subdomains', async () => {
    const cases = {
      'ada@throwaway.example': 'email',
      'Ada@A.B.ThrowAway.Example.': 'email',
      '"a@mail.example"@throwaway.example': 'email',
      'ada@shouting.example': 'email',
      'ada@BÜCHER.example': 'email',
      'ada@xn--bcher-kva.example': 'email',
      'ada@notthrowaway.example': 'none',
      'throwaway.example@mail.example': 'none',
    };
    const forms = Object.keys(cases).map((email) => ({ ...GOOD, email }));
    assert.deepEqual(await refusedFields(guide, forms), Object.values(cases));
  });

  const requests = [];
  const host = staticHost({ folders: { '/': guide.path('public') } });
  let submitted;
  const origin = await serve(t, async (request, response) => {
    requests.push(request);
    if (request.method === 'POST') {
      submitted = Object.fromEntries(new URLSearchParams(await text(request)));
      response.end('Received');
    } else if (request.url === '/') {
      // Like many hosts, it names no charset.
      response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'session=ada' });
      response.end(guide.read('public/index.html'));
    } else host(request, response);
  });
  const page = await newPage(t);
  const enter = async (name, value) => {
    const field = page.locator(`[name=${name}]`);
    await field.clear();
    await field.pressSequentially(value);
    await field.blur();
  };
  const submit = async () => {
    await page.getByRole('button').click();
    await page.getByText('Received').waitFor();
  };

  await t.test('the page refuses both, for one shard, and then takes good ones', async () => {
    await page.goto(origin);
    await enter('email', 'ada@In.Throwaway.example');
    await enter('password', 'Pässwörd 🔑');
    await until(() => page.innerText('form'), /permanent address.*in a breach/s);
    assert.equal(await page.locator('input:invalid').count(), 2);
    const shards = requests.filter(({ url }) => url.includes('/shard-'));
    assert.equal(shards.length, 1);
    assert.equal(shards[0].headers.cookie, undefined);

    await enter('email', GOOD.email);
    await enter('password', GOOD.password);
    await submit();
    assert.deepEqual(submitted, GOOD);
  });

  await t.test('without a shard, the page submits, and the server fails', async () => {
    const shardResponse = async () => {
      await page.goto(origin);
      await enter('email', GOOD.email);
      const response = page.waitForResponse('**/shard-*');
      await enter('password', 'hunter2');
      return response;
    };
    const { pathname } = new URL((await shardResponse()).url());
    await page.getByText('in a breach').waitFor();
    rmSync(guide.path(`public${pathname}`));
    assert.equal((await shardResponse()).status(), 404);
    await submit();
    assert.deepEqual(await refusedFields(guide, [{ ...GOOD, password: 'hunter2' }]), [
      'FETCH_FAILED',
    ]);
    assert.equal(await signUp({ ...GOOD, password: 'hunter2' }), 503);
  });
});
