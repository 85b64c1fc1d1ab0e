import { Handle } from '../../core/handle.js';
import * as wasm from '../../generated/records.js';

export type Splitter = Handle<wasm.RecordSplitter>;

/** How a file's records are written. It is plain data, so that another thread can be given it. */
export type Format = (
  | { table: Parameters<typeof wasm.RecordSplitter.ofColumn>[0] }
  | { field: string }
  | { maxLineBytes: number | undefined }
) & { numbers?: boolean | undefined };

/** With `seeds`, its batches have hashes in place of keys. */
export function createSplitter(format: Format, seeds: bigint[]): Splitter {
  const splitter = new Handle(wasm.engine, () => {
    if ('table' in format) return wasm.RecordSplitter.ofColumn(format.table);
    if ('field' in format) return wasm.RecordSplitter.ofField(format.field);
    return wasm.RecordSplitter.ofLines(format.maxLineBytes);
  });
  splitter.binding.hashWith(BigUint64Array.from(seeds));
  if (format.numbers) splitter.binding.readNumbers();
  return splitter;
}
