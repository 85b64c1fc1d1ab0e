/** The magic number, and the first byte of the page header or footer after it. No text starts so. */
const PARQUET_START = Buffer.from('PAR1\x15');

/** Passes on the chunks of a file that is to be read as text, unless it is Parquet. */
export async function* refuseParquet(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && PARQUET_START.equals(chunk.subarray(0, PARQUET_START.length))) {
      throw new Error(
        `this is a Parquet file, not text; export its key column as CSV, as with duckdb -c "COPY (SELECT id FROM 'keys.parquet') TO 'keys.csv'", and give that with --column. To search it for one value, use maybeset parquet`,
      );
    }
    isFirst = false;
    yield chunk;
  }
}
