// The site's data. Every name is under `.example`, which is reserved.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StaticFilter } from 'maybeset';
import { publishBlocklist } from 'maybeset/node';
import { generatePrivateKey, signerOf } from '../../pkg/dist/esm/publisher/private-key.js';
import { filesIn } from './files.js';

export const sampleNames = ['login', 'prize', 'bank', 'parcel', 'wallet'].flatMap((word) =>
  Array.from({ length: 20_000 }, (_, i) => `${word}-${i}.example`),
);

export const sampleFilter = StaticFilter.build(sampleNames, {
  falsePositiveRate: 0.001,
  metadata: 'sample names',
});

/** The lines of each feed, by its name. Between them, they have several of the usual formats. */
export const sampleFeeds = {
  phishing: [
    'free-prizes.example',
    'pages.example/~mallory/',
    'short.example/go?id=7',
    'hxxps://defanged[.]example/invoice',
    ...sampleNames.filter((name) => name.startsWith('login')),
  ],
  malware: [
    'free-prizes.example',
    'https://files.example/setup/virus.exe',
    'address=/botnet.example/0.0.0.0',
  ],
  ads: [
    '0.0.0.0 tracker.example beacon.example',
    '*.parked.example',
    '||ads.example^',
    '@@||fair.ads.example^',
    '# A rule with a condition is skipped, and never widened into a block',
    '||widgets.example^$third-party',
  ],
};

const LIST_OPTIONS = {
  // Far above the default, so that a visitor can come by a false positive and see it cleared.
  falsePositiveRate: 0.001,
  folderName: 'list',
  // No later version is due: the feeds never change, and the key that could sign one is not kept.
  expires: '3650d',
};

/** Publishes the feeds as one blocklist, signed with a new key that is only ever in memory. */
export async function publishSampleList() {
  const sign = await generatePrivateKey();
  const out = mkdtempSync(join(tmpdir(), 'maybeset-site-'));
  try {
    await publishBlocklist(sampleFeeds, { ...LIST_OPTIONS, out, sign });
    return { publicKey: (await signerOf(sign)).publicKey, files: filesIn(out) };
  } finally {
    rmSync(out, { recursive: true });
  }
}
