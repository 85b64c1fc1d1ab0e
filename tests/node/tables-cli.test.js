// A table gives exactly its keys, or is refused with the line and the flag that would settle it.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stringify } from 'csv-stringify/sync';
import { randomSource } from '../../benches/lib/urls.js';
import { recordOptions } from '../../pkg/dist/esm/cli/records/options.js';
import { readRecords } from '../../pkg/dist/esm/cli/records/read.js';
import { assertBuilds, workspace } from './support/cli.js';
import { range } from './support/helpers.js';

describe('a table', () => {
  const emails = range(50_000).map((name) => `${name}@x.example`);
  const plans = emails.map((key, i) => `${key},pro,sms|${i === 60 ? 'email|push|post' : 'push'}`);

  for (const [what, text, flags, keys] of [
    [
      "with the column's name in a note",
      'email,note\na@x.example,ok\nb@x.example,"call; email; visit"\nc@x.example,"done; paid"',
      'email',
      ['a@x.example', 'b@x.example', 'c@x.example'],
    ],
    [
      'with another delimiter in every row',
      `email,plan,channels\n${plans.join('\n')}`,
      'email',
      emails,
    ],
    [
      'of queries',
      'id\tquery\n101\tSELECT name, id, email FROM t\n102\tSELECT a, b FROM t',
      'id',
      ['101', '102'],
    ],
    ['whose header comes again', 'id,name\n1,ada\nID,Name,\n2,bob\n', 'name', ['ada', 'bob']],
    [
      'whose header comes again, padded',
      'email\na@x\nemail,,,\nb@x,,,\n',
      'email',
      ['a@x', 'email', 'b@x'],
    ],
    [
      "with the column's name as a value",
      'id,name\n1,ada\nname,bob2\n3,name\n',
      'name',
      ['ada', 'bob2', 'name'],
    ],
    ['with a sparse header', 'id,,\nada,x,y\nbob,x,y\ncy,x,y', '1 --header', ['ada', 'bob', 'cy']],
    ['below a padded title', 'Staff,\n,\nname,city\nada,Paris\n', '1 --header', ['ada']],
    ["below Excel's sep=", 'sep=;\r\n1,5;2,5\r\n', '2', ['2,5']],
    ['with trailing semicolons', 'email\na@x;\nb@x;\n', 'email', ['a@x', 'b@x']],
    ['below a line as wide', 'Made,2024-01-01\nname,email\nada,a@x\n', 'email', ['a@x']],
    ['with the name in a short row', 'email,via,note\na@x,email\n', 'email', ['a@x']],
    [
      'whose header comes again, by number',
      'id,name\n1,ada\nid,name\n',
      '2 --header-line 1',
      ['ada'],
    ],
    ['with trailing commas', 'id\nada,\nbob,\n', '1 --header', ['ada', 'bob']],
    [
      'with trailing commas, and two columns',
      'id,x\nada,y,,\nbob,y,,\n',
      '1 --header',
      ['ada', 'bob'],
    ],
    ['of TSV with a real quoted field', 'id\tnote\n1\t"two\nlines"\n2\tx\n', 'id', ['1', '2']],
  ]) {
    it(`${what} gives its keys`, (t) => {
      assertBuilds(workspace(t, { t: text }), `t --column ${flags}`, keys);
    });
  }

  for (const [what, text, flags, message, settled] of [
    [
      'with a summary below it',
      'id,country,note\n1,FR,x\n2,DE,y\n\ncountry,total\nFR,1\nES,1',
      'country',
      /line 5 may be another header.*--header-line/,
      { '--header-line 5': ['FR', 'ES'] },
    ],
    [
      'joined to a wider one',
      'email\na@x\nid,email\n1,b@x\n',
      'email',
      /line 3 may be another header/,
    ],
    [
      'joined to a reordered one',
      'id,email\n1,a@x\nemail,id\nb@x,2\n',
      'email',
      /line 3 may be another header/,
    ],
    [
      'joined to a reordered one, whose names have another Unicode form',
      'n°,prénom\n1,a@x\nPRE\u0301NOM,n°\nb@x,2\n',
      'prénom',
      /line 3 may be another header/,
    ],
    [
      'joined to one with other columns',
      'id,email\n1,a@x\nemail,plan\nb@x,pro\n',
      'email',
      /line 3 may be/,
    ],
    [
      'joined far down to one with another delimiter',
      `email,plan\n${'a@x,pro\n'.repeat(500)}plan;email\npro;b@x\n`,
      'email',
      /line 502 may be another header/,
    ],
    [
      'that has records above its header',
      'a@x\nemail\nb@x\n',
      'email',
      /--header-line 2/,
      { '--header-line 2': ['b@x'] },
    ],
    [
      'without the column, but with its name in a note',
      'mail,note\na@x,ok\nb@x,call; email\n',
      'email',
      /no header has/,
    ],
    [
      'whose first row may be a padded title',
      'id,,\nada,x,y\nbob,1,2\n',
      '1 --header',
      /line 1 or line 2.*--header-line/,
      { '--header-line 1': ['ada', 'bob'] },
    ],
    ['reordered, by number', 'id,email\n1,a@x\nemail,id\nb@x,2\n', '2 --header', /line 3 may be/],
    ['reordered, in Cyrillic', 'id,Имя\n1,ада\nимя,id\nбоб,2\n', 'имя', /line 3 may be/],
    [
      'joined to one that spells the name otherwise',
      'id,e-mail\n1,a@x\n2,b@x\nid,name,email\n3,cy,c@x',
      'email',
      /--header-line 4/,
    ],
    [
      'with records and a gap above its header',
      'a@x,1\nb@x,2\n\nemail,n\nc@x,3',
      'email',
      /--header-line 4/,
    ],
    [
      'with the name only in a record',
      'E-mail,via,a,b\nb@x,email,,1\nc@x,post,,',
      'email',
      /--header-line 2/,
    ],
    ['with too short a header', 'id\nada,x\nbob,y', '1 --header', /line 1 or line 2/],
    [
      'with a bar in every key',
      'auth0|123\nauth0|456',
      '1 --no-header',
      /line 1, "\|" may be/,
      { '--delimiter ,': ['auth0|123', 'auth0|456'] },
    ],
    ['with two delimiters in every row', 'a@x;1,5\nb@x;2,5;x', '1 --no-header', /--delimiter/],
    [
      'of TSV with stray quotes in short rows',
      'id\tt\tn\n1\t"Heroes\n2\tb\n3\t12"\n',
      'id',
      /line 2 .*--no-quotes/,
    ],
    [
      'of TSV with short rows between stray quotes',
      'id\tt\n1\t"Heroes\n2\n3\n4\t12"\n',
      'id',
      /line 2 .*--no-quotes/,
    ],
    [
      'of TSV with a stray quote in two rows',
      'id\ttitle\n1\t"Heroes\n2\tLow\n3\tSingle 12"\n4\tLodger\n',
      'id',
      /line 2 .*--no-quotes or --quotes/,
      { '--no-quotes': ['1', '2', '3', '4'], '--quotes': ['1', '4'] },
    ],
    [
      'of TSV with two stray quotes in a row',
      'a\tb\tid\n"x\t12"\t7\n',
      'id',
      /line 2 .*--no-quotes/,
      { '--no-quotes': ['7'] },
    ],
  ]) {
    it(`${what} is refused`, (t) => {
      const cli = workspace(t, { t: text });
      cli.fails(`build t -o out --column ${flags}`, message);
      for (const [flag, keys] of Object.entries(settled ?? {})) {
        assertBuilds(cli, `t --column ${flags} ${flag}`, keys);
      }
    });
  }

  it('has the lines above its header counted', (t) => {
    const { run } = workspace(t, { t: 'Staff\nMay\n\nid,name\n1,ada\n' });
    const { stderr } = run('build t --column name -o out');
    assert.match(stderr, /t: took line 4 as the header, and passed over 3 lines above it/);
  });

  it('may start further down than a title may, with --header-line', (t) => {
    const cli = workspace(t, { t: `${'A "title\r\n'.repeat(500)}id,name\r\n1,ada\r\n` });
    assertBuilds(cli, 't --column name --header-line 501', ['ada']);
    cli.fails('build t --column name --header-line 600 -o out', /line 600 is empty/);
  });
});

describe('random tables from a CSV writer', () => {
  const NAMES = ['id', 'note', 'city', 'plan', 'tags'];
  const PIECES = [
    ',',
    ';',
    '\t',
    '|',
    '"',
    '\n',
    '\r\n',
    ' ',
    'email',
    'email',
    'ab',
    'é',
    '7',
    'x.y',
  ];
  const TITLES = ['Customers', 'Report 2024', 'Sent by email, daily', '# exported', 'Period,May'];

  function randomTable(random, isByName) {
    const pick = (list) => list[random() % list.length];
    const text = () => Array.from({ length: random() % 5 }, () => pick(PIECES)).join('');
    const [delimiter, end] = [pick([',', ';', '\t', '|']), pick(['\n', '\r\n'])];
    const header = NAMES.slice(0, 1 + (random() % 5));
    const index = random() % (header.length + 1);
    header.splice(index, 0, 'email');
    const keyOf = pick([(i) => `u${i}@x.example`, (i) => `${text()}k${i}`, () => `w${text()}`]);
    const rows = range(1 + (random() % 40)).map((_, i) =>
      header.map((_, at) => (at === index ? keyOf(i) : text())),
    );

    const padding = pick([[], [], [''], ['', '']]);
    const table = [
      pick([header, [...header, ...padding]]),
      ...rows.map((row) => [...row, ...padding]),
    ];
    const options = {
      delimiter,
      record_delimiter: end,
      quoted: random() % 5 === 0,
      quoted_match: /[\r\n]/,
    };
    const [titlePadding, gap] = [pick(['', delimiter.repeat(header.length - 1)]), pick(['', end])];
    // A title of several cells, or a padded one right above the table, is the first row of `--header`.
    const hasTitle = random() % 3 === 0 && (isByName || gap || !titlePadding);
    const title = hasTitle
      ? pick(TITLES.filter((each) => isByName || !each.includes(delimiter))) +
        titlePadding +
        end +
        gap
      : '';
    return {
      text: title + stringify(table, options),
      title,
      index,
      keys: rows.map((row) => row[index].trim()),
    };
  }

  /** Undefined if it is refused. */
  async function keysOf(text, flags) {
    const keys = [];
    try {
      for await (const batch of readRecords('t', recordOptions(flags), [Buffer.from(text)])) {
        keys.push(...Array.from(batch.keys, (key) => Buffer.from(key).toString()));
      }
      return keys;
    } catch (error) {
      assert.match(error.message, /^t: .*(?:--[a-z]|the columns are)/s);
      return undefined;
    }
  }

  for (const [how, flagsOf] of Object.entries({
    'by name': () => ({ column: 'email' }),
    'by number, with --header': ({ index }) => ({ column: `${index + 1}`, header: true }),
  })) {
    it(`give exactly their keys ${how}, and under 2% with no title are refused`, async (t) => {
      t.mock.method(console, 'error', () => {});
      const random = randomSource(13);
      const counts = { plain: { all: 0, refused: 0 }, titled: { all: 0, refused: 0 } };
      for (let i = 0; i < 3000; i++) {
        const table = randomTable(random, how === 'by name');
        const keys = await keysOf(table.text, flagsOf(table));
        const count = table.title ? counts.titled : counts.plain;
        count.all++;
        if (keys) assert.deepEqual(keys, table.keys, JSON.stringify(table.text));
        else count.refused++;
      }
      t.diagnostic(JSON.stringify(counts));
      assert.ok(counts.plain.refused < 0.02 * counts.plain.all);
    });
  }
});
