import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BloomFilter } from 'maybeset';
import { WORDS } from '../../www/site/playground/words.js';
import { followsItsFields } from './site/returning.js';
import { DESKTOP, inEachBrowser, MARKUP, PHONE } from './site/visitor.js';
import { until } from './until.js';

/** Reads from the start of the file, where the page reads from its end. */
function bitsOf(words, { bits = 64, hashes = 3 } = {}) {
  const filter = new BloomFilter({ bits, hashes });
  filter.addMany(words);
  const bytes = filter.toBytes().subarray(41);
  return [...Array(bits).keys()].filter((bit) => bytes[bit >> 3] & (1 << (bit & 7)));
}

const seesBits = (tab, kind, bits) => tab.sees(`#grid .${kind}`, bits.map(String));

/** By script, since the driver would scroll to it. */
const clicks = ({ page }, selector) => page.$eval(selector, (button) => button.click());

/** Where each element that matches is in the window. */
function placesOf(tab, selector) {
  return tab.evalAll(selector, (all) =>
    all.map((each) => {
      const { left, top, bottom } = each.getBoundingClientRect();
      return { left: Math.round(left), top: Math.round(top), bottom: Math.round(bottom) };
    }),
  );
}

inEachBrowser('the playground', (visit) => {
  it("lights the library's own bits", async (t) => {
    const tab = await visit(t, 'playground.html');
    await tab.presses('Clear');
    await tab.presses('Find a false positive');
    await tab.sees('#answer', 'None found');

    const words = ['ключ', MARKUP, 'long'.repeat(20)];
    for (const word of words) {
      await tab.fills('#word', word);
      await tab.sees('#answer', `No “${word}”`);
      await tab.page.keyboard.press('Enter');
      await tab.sees('#answer', `Maybe “${word}”`);
    }
    await tab.sees('#words button', words);
    await seesBits(tab, 'lit', bitsOf(words));
    await tab.page.select('#bits', '256');
    await seesBits(tab, 'lit', bitsOf(words, { bits: 256 }));
  });

  it('finds a false positive, and the words that caused it', async (t) => {
    const tab = await visit(t, 'playground.html');
    await tab.presses('Add 3 words');
    await tab.presses('Find a false positive');
    await tab.sees('#answer', 'Maybe: a false positive');

    const [[stranger], words] = [await tab.values('#word'), await tab.texts('#words button')];
    const probed = bitsOf([stranger]);
    assert.equal(words.length, 11);
    assert.ok(!words.includes(stranger));
    assert.deepEqual(bitsOf([...words, stranger]), bitsOf(words));
    await seesBits(tab, 'probed', probed);
    await tab.sees(
      '.culprit',
      words.filter((word) => bitsOf([word]).some((bit) => probed.includes(bit))),
    );
  });

  it('says why a word has fewer bits than hashes', async (t) => {
    const tab = await visit(t, 'playground.html');
    await tab.page.select('#bits', '32');
    await tab.page.select('#hashes', '6');
    const wordWith = (count) =>
      WORDS.find((word) => bitsOf([word], { bits: 32, hashes: 6 }).length === count);
    for (const [word, expected] of [
      [wordWith(5), 'Its 6 hashes give only 5 bits: two landed on the same bit.'],
      [wordWith(6), []],
      [wordWith(4), 'Its 6 hashes give only 4 bits: several landed on the same bits.'],
      ['', []],
    ]) {
      await tab.fills('#word', word);
      await tab.sees('#overlap', expected);
    }
  });

  it('does not slide when its answer shrinks at the end of the page', async (t) => {
    const tab = await visit(t, 'playground.html', { viewport: { ...PHONE, height: 1000 } });
    await tab.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok(await tab.page.evaluate(() => scrollY > 0));
    const before = await placesOf(tab, '#actions');
    await clicks(tab, '#clear');
    assert.deepEqual(await placesOf(tab, '#actions'), before);
  });

  for (const [device, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`keeps its buttons still on a ${device}`, async (t) => {
      const tab = await visit(t, 'playground.html', { viewport });
      await tab.page.select('#hashes', '6');
      // A word that is added brings the words into view, and scrolls them.
      await tab.page.$eval('#words', (words) => words.scrollIntoView({ block: 'center' }));
      const before = await placesOf(tab, '.row button');
      const heights = new Set();
      for (const button of [...Array(6).fill('#add-some'), '#provoke', '#words button', '#clear']) {
        await clicks(tab, button);
        assert.deepEqual(await placesOf(tab, '.row button'), before, button);
        heights.add(await tab.page.$eval('#reasons', (list) => list.offsetHeight));
      }
      assert.ok(heights.size > 1);
    });

    it(`shows the chip of a word that is added on a ${device}`, async (t) => {
      const tab = await visit(t, 'playground.html', { viewport });
      /** The word of the current chip, if both its ends can be seen. */
      const chipInView = () =>
        tab.page.$eval('#words [aria-current=true]', (chip) => {
          const { left, right, top, bottom } = chip.getBoundingClientRect();
          const ends = [
            [left + 12, top + 4],
            [right - 12, bottom - 4],
          ];
          return ends.every((end) => document.elementFromPoint(...end) === chip) && chip.value;
        });
      for (let presses = 0; presses < 15; presses++) await clicks(tab, '#add-some');
      assert.deepEqual([await chipInView()], await tab.values('#word'));

      // The last is there already, at the other end.
      for (const word of ['newcomer', WORDS[0]]) {
        await tab.fills('#word', word);
        await tab.page.$eval('#word', (field) => field.scrollIntoView({ block: 'end' }));
        await tab.page.keyboard.press('Enter');
        await until(chipInView, word);
      }
    });

    it(`has the settings and the grid on one screen of a ${device}`, async (t) => {
      const tab = await visit(t, 'playground.html', { viewport });
      if (viewport === PHONE) await tab.page.$eval('#shape', (row) => row.scrollIntoView());
      for (const bits of await tab.values('#bits option')) {
        await tab.page.select('#bits', bits);
        for (const { top, bottom } of await placesOf(tab, '#bits, #hashes, #grid, #word')) {
          assert.ok(top >= -1 && bottom <= viewport.height, `${bits} bits: ${top} to ${bottom}`);
        }
      }
    });
  }
});

followsItsFields('the playground', 'playground.html', {
  async change(tab) {
    await tab.page.select('#bits', '128');
    await tab.page.select('#hashes', '6');
    await tab.fills('#word', 'stranger');
  },
  async check(tab) {
    const [bits, hashes, word] = await tab.values('#bits, #hashes, #word');
    const shape = { bits: Number(bits), hashes: Number(hashes) };
    await seesBits(tab, 'lit', bitsOf(WORDS.slice(0, 8), shape));
    await seesBits(tab, 'probed', bitsOf([word], shape));
    await tab.sees('#answer', `“${word}”`);
  },
});
