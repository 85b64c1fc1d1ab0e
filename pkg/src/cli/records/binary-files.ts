// Names the binary files that are most often given in place of keys.

/** The magic number, and the first byte of the page header or footer after it. No text starts so. */
const PARQUET_START = Buffer.from('PAR1\x15');
const VERSION_OFFSET = 8;
const TAB = 9;

/** A line of text may start with `MSET` too. The version of a filter is a byte that no text has. */
function isFilter(start: Uint8Array): boolean {
  return Buffer.from('MSET').equals(start.subarray(0, 4)) && (start[VERSION_OFFSET] ?? TAB) < TAB;
}

/** Passes on the chunks of a file that is to be read as text, unless it is Parquet or a `.mset` file. */
export async function* refuseBinary(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && PARQUET_START.equals(chunk.subarray(0, PARQUET_START.length))) {
      throw new Error(
        `this is a Parquet file, not text; export its key column as CSV, as with duckdb -c "COPY (SELECT id FROM 'keys.parquet') TO 'keys.csv'", and give that with --column. To search it for one value, use maybeset parquet`,
      );
    }
    if (isFirst && isFilter(chunk)) {
      throw new Error(
        'this is a .mset file, not text, and its keys cannot be read from it; give a file of keys. To publish it as it is, use maybeset publish --prebuilt',
      );
    }
    isFirst = false;
    yield chunk;
  }
}
