import { StaticFilter } from 'maybeset/reader';
import { find, showFigures, showVerdict } from '../shared/dom.js';
import { Download } from '../shared/download.js';
import { followFields } from '../shared/fields.js';
import { fileSize, grouped, odds } from '../shared/format.js';
import { markLoaded } from '../shared/loaded.js';
import { urlsMeantBy } from '../shared/urls.js';

const input = find('#key', HTMLInputElement);
const answer = find('#answer');
const sample = new Download('filter', fetchFilter, showAnswer);

input.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter' && sample.isStuck) sample.start();
});
find('#retry').addEventListener('click', () => sample.start());
sample.start();
followFields(showAnswer);
markLoaded();

/** @param {AbortSignal} signal */
async function fetchFilter(signal) {
  const filter = await StaticFilter.fetch('sample.mset', { signal });
  const { count, byteLength, falsePositiveRate } = filter.info();
  showFigures(find('#summary'), {
    Names: grouped(count),
    Fetched: fileSize(byteLength),
    'Bits each': ((8 * byteLength) / count).toFixed(1),
    'False maybes': odds(falsePositiveRate),
  });
  return filter;
}

function showAnswer() {
  const filter = sample.value;
  const text = input.value.trim();
  const name = nameIn(text);
  find('#retry').hidden = !sample.isStuck;
  if (!filter) showVerdict(answer, ...sample.status);
  else if (!text) showVerdict(answer, 'none', 'No, or maybe?', 'It answers as you type.');
  else if (!name) showVerdict(answer, 'none', 'Not checked', 'Give one name, as in a URL.');
  else if (filter.has(name)) showVerdict(answer, 'maybe', 'Maybe', `${name} is probably listed.`);
  else showVerdict(answer, 'no', 'No', `${name} is certainly not listed.`);
}

/**
 * A filter compares bytes, so a name is looked up in the one spelling that it was added in.
 * @param {string} text
 */
function nameIn(text) {
  return urlsMeantBy(text)[0]?.canonical.split('/')[2];
}
