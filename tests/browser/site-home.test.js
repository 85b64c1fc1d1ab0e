import { it } from 'node:test';
import { visitWithClock } from './site/clock.js';
import { drop, fail, garble, hang } from './site/host.js';
import { inEachBrowser, MARKUP } from './site/visitor.js';
import { until } from './until.js';

const MAYBE = ['Maybe login-42.example is probably listed.'];

inEachBrowser('the home page', (visit) => {
  it('gives one answer for every spelling of a name', async (t) => {
    const tab = await visitWithClock(visit, t, '');
    for (const spelling of [
      'Login-42.example',
      ' LOGIN-42.EXAMPLE. ',
      'ｌogin-42。example',
      'login-42[.]example',
      'https://login-42.example:8443/a?b',
    ]) {
      await tab.fills('#key', 'Library.example');
      await tab.sees('#answer', ['No library.example is certainly not listed.']);
      await tab.fills('#key', spelling);
      await tab.sees('#answer', MAYBE);
    }
  });

  it('answers for a name that the browser has put back', async (t) => {
    const tab = await visitWithClock(visit, t, '');
    await tab.sees('#answer', MAYBE);
    await tab.restoresField('#key', 'library.example');
    await tab.sees('#answer', /^No library.example/);
  });

  it('gives no answer for what is not one name', async (t) => {
    const tab = await visitWithClock(visit, t, '');
    for (const text of [
      MARKUP,
      'library.example/ login-2.example',
      '"login-42.example"',
      'login-42.examplehttps://a.example',
    ]) {
      await tab.fills('#key', '');
      await tab.sees('#answer', /^No, or maybe/);
      await tab.fills('#key', text);
      await tab.sees('#answer', /^Not checked/);
    }
  });

  it('says that the filter is late, or why it failed, and tries again', async (t) => {
    const tab = await visitWithClock(visit, t, '', { 'sample.mset': hang });
    await tab.sees('#answer', /^Fetching the filter/);
    await until(() => tab.host.requests.some((path) => path.endsWith('.mset')), true);
    await tab.waits(5000);
    await tab.sees('#answer', /^The filter has not arrived/);
    for (const [fault, cause] of [
      [fail, /did not load.*error 503/],
      [drop, /did not load.*could not be reached/],
      [garble, /did not load.*is another file/],
    ]) {
      tab.host.faults = { 'sample.mset': fault };
      await tab.presses('Try again');
      await tab.sees('#answer', cause);
    }
    tab.host.faults = {};
    await tab.page.type('#key', '\n');
    await tab.sees('#answer', MAYBE);
    await tab.sees('#retry', []);
  });
});
