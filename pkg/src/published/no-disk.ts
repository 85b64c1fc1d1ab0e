// Stands in for disk.ts in bundles for browsers.

import { MaybesetError } from '../core/errors.js';

function refuse(): never {
  throw new MaybesetError('INVALID_OPTION', 'files and cacheDir need a bundle for Node');
}

export { refuse as diskCache, refuse as diskReader, refuse as fileUrlOf };
