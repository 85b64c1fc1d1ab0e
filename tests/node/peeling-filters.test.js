import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { BinaryFuseFilter, XorFilter } from 'maybeset';
import { filterConformance } from './conformance/index.js';
import { workspace } from './support/cli.js';
import { failure, hits, range } from './support/helpers.js';
import { memberLists } from './support/member-lists.js';

for (const [kind, type] of Object.entries({ xor: XorFilter, 'binary-fuse': BinaryFuseFilter })) {
  filterConformance(type, kind);

  describe(type.name, () => {
    for (const [name, keys, options] of memberLists()) {
      it(
        `has the same bytes for ${name} in any order, with repeats, and from a builder`,
        options,
        () => {
          const filter = type.build(keys);
          assert.deepEqual([hits(filter, keys), filter.info().count], [keys.length, keys.length]);
          const builder = type.builder().addMany(keys.slice(1).reverse());
          assert.equal(builder.build().info().count, keys.length - 1);
          assert.deepEqual(builder.add(keys[0]).addMany(keys).build().toBytes(), filter.toBytes());
          builder.free();
          assert.throws(() => builder.build(), failure('DISPOSED'));
        },
      );
    }

    it('is built by the command line, which refuses the options of other kinds', (t) => {
      const { ok, fails, path } = workspace(t, { list: range(100).join('\n') });
      ok(`build list --kind ${kind} -o out`);
      assert.ok(readFileSync(path('out')).equals(type.build(range(100)).toBytes()));
      fails(`build list --kind ${kind} --known-absent list -o out`, /--kind exact-set/);
      fails(`build list --kind ${kind} --value-bits 4 -o out`, /--kind static-map/);
    });
  });
}
