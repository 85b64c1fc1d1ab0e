import { command } from '../command.js';
import { inFile } from '../errors.js';
import { checkReplaceable, readStructure } from '../files.js';
import { OUTPUT_OPTION, save } from '../save.js';

export const merge = command({
  summary: 'Merge filters or sketches that were made with the same options.',
  operands: 'FILTER...',
  options: { output: OUTPUT_OPTION },

  async run([first = '', ...others], { output }) {
    await checkReplaceable(output);
    const merged = await readStructure(first);
    if (!('merge' in merged)) {
      const remedy =
        'make one from all the keys, or make the parts of a kind that does, such as bloom';
      throw inFile(first, `the kind "${merged.info().kind}" does not merge; ${remedy}`);
    }
    for (const path of others) {
      const other = await readStructure(path);
      try {
        // `merge` checks the class of its argument.
        merged.merge(other as never);
      } catch (error) {
        throw inFile(path, error);
      }
      other.free();
    }
    await save(merged, output);
  },
});
