// Turning text of any encoding into UTF-8, a piece at a time.

export const ENCODING_OPTION = {
  value: 'NAME',
  help: 'of the text read, such as utf-16le or windows-1252 (default: utf-8)',
} as const;

export const ENCODING_REMEDY =
  'name its encoding with --encoding, such as utf-8, utf-16le, utf-16be or windows-1252. ' +
  'If it is compressed, unpack it, or name a gzip file *.gz';

/**
 * Signs of a wrong `--encoding` that the decoder accepts: zero bytes from UTF-16, a UTF-16
 * byte-order mark or line feed in the wrong byte order, and a UTF-8 byte-order mark read as
 * Latin-1.
 */
const MISREAD = /[\0\ufffe\u0a00]|^\xef\xbb\xbf/;

/** Converts `chunks` to UTF-8. UTF-8 input passes unchecked, because the record splitter validates it. */
export async function* toUtf8(
  chunks: AsyncIterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<Uint8Array> {
  if (isUtf8Name(encoding)) return yield* chunks;
  for await (const text of readText(chunks, encoding)) yield Buffer.from(text);
}

/** Decodes `chunks`, and refuses what is not text in that `encoding`. */
export async function* readText(
  chunks: AsyncIterable<Uint8Array>,
  encoding = 'utf-8',
): AsyncGenerator<string> {
  const decoder = createDecoder(encoding);
  const convert = (bytes?: Uint8Array): string => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      if (!MISREAD.test(text)) return text;
    } catch {
      // Reported below, with the remedy.
    }
    throw new Error(`this is not ${encoding} text; ${ENCODING_REMEDY}`);
  };
  for await (const bytes of chunks) yield convert(bytes);
  yield convert();
}

/** Replaces the bytes of `chunks` that are not UTF-8 with U+FFFD. */
export async function* withReplacements(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder();
  for await (const bytes of chunks) {
    // A zero byte shows UTF-16 or no text at all, which the splitter tells by the bytes as they are.
    yield bytes.includes(0) ? bytes : Buffer.from(decoder.decode(bytes, { stream: true }));
  }
  yield Buffer.from(decoder.decode());
}

export function isUtf8Name(encoding: string | undefined): boolean {
  return createDecoder(encoding).encoding === 'utf-8';
}

export function createDecoder(encoding = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new Error(`--encoding "${encoding}" is unknown; try utf-8, utf-16le or windows-1252`);
  }
}
