// It builds the Python package, so it needs Rust.

import { measureInPython } from '../lib/python.js';
import { figure, heading, speedup } from '../lib/report.js';

/** @type {Record<string, number>} */
const TARGETS = { StaticFilter: 1, 'an Arrow column': 2.5 };
const { large, small, history } = measureInPython();

for (const [size, { query, build, bits }] of Object.entries({ '1M': large, '10,000': small })) {
  heading(`Python, ${size} URLs: "in" for each class, and a StaticFilter's contains_many`);
  const { abloom = Number.NaN, ...others } = query;
  for (const [label, time] of Object.entries(others)) {
    speedup(label, time, 'abloom', abloom, query === large.query ? TARGETS[label] : undefined);
  }
  const { abloom: peerBuild = Number.NaN, ...builds } = build;
  for (const [name, time] of Object.entries(builds)) {
    speedup(`${name}, built from a column`, time, 'abloom', peerBuild);
  }
  for (const [name, each] of Object.entries(bits)) figure(`${name}'s file`, each, 'bits a key');
}

heading('Python: a SeenSet');
figure('load 5,000 reads, and filter 2,000 candidates', history / 1e6, 'ms', { atMost: 0.3 });
