import type { Structure } from '../../core/structure.js';
import { command } from '../command.js';
import { inFile } from '../errors.js';
import { checkReplaceable, readStructure } from '../files.js';
import { OUTPUT_OPTION, save } from '../save.js';

interface Mergeable extends Structure {
  merge(other: Structure): void;
}

export const merge = command({
  summary: 'Merge filters or sketches that were made with the same options.',
  operands: 'FILTER...',
  options: { output: OUTPUT_OPTION },

  async run([first = '', ...others], { output }) {
    await checkReplaceable(output);
    const merged: Structure = await readStructure(first);
    if (!isMergeable(merged)) {
      const remedy =
        'make one from all the keys, or make the parts of a kind that does, such as bloom';
      throw inFile(first, `the kind "${merged.info().kind}" does not merge; ${remedy}`);
    }
    for (const path of others) {
      const other = await readStructure(path);
      try {
        merged.merge(other);
      } catch (error) {
        throw inFile(path, error);
      }
      other.free();
    }
    await save(merged, output);
  },
});

function isMergeable(structure: Structure): structure is Mergeable {
  return 'merge' in structure;
}
