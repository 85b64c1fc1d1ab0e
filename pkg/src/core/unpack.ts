// Unpacking a `.gz` as it is downloaded.

import type { Pieces } from './download.js';
import { MaybesetError } from './errors.js';

const GZIP_FIRST_BYTE = 0x1f;
/** A browser unpacks at once all that it is given, and that may grow a thousandfold. */
const SLICE_BYTES = 2 ** 14;

/** The content of a `body` from `url`, if that names a `.gz` which `fetch` has not already unpacked. */
export async function unpacked(body: Pieces, url: string): Promise<Pieces> {
  if (!/\.gz[?#]/i.test(url)) return body;
  let rest = await body();
  // The network's errors come out of the same stream as those of gzip.
  let failure: unknown;
  function noteFailure(error: unknown): never {
    failure = error;
    throw error;
  }
  const slices = new ReadableStream({
    async pull(controller) {
      if (!rest?.length) rest = await body().catch(noteFailure);
      if (!rest) return controller.close();
      controller.enqueue(rest.subarray(0, SLICE_BYTES));
      rest = rest.subarray(SLICE_BYTES);
    },
  });
  const isPacked = rest?.[0] === GZIP_FIRST_BYTE;
  const reader = (
    isPacked ? slices.pipeThrough(new DecompressionStream('gzip')) : slices
  ).getReader();
  return () =>
    reader.read().then(
      ({ value }) => value,
      (cause) => {
        throw failure ?? new MaybesetError('CORRUPT_DATA', 'the .gz is cut or damaged', { cause });
      },
    );
}
