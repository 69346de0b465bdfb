const SNIFFED_BYTES = 200;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // UTF-8 text has no zero bytes, while UTF-16 has one in each space, digit and Latin letter.
  const zeros = [0, 0];
  for (const [index, byte] of bytes.subarray(0, SNIFFED_BYTES).entries()) {
    if (byte === 0) zeros[index % 2]++;
  }
  const [even, odd] = zeros;
  if (even + odd <= 1) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** A file's text, whether it was saved as UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Yields lines one at a time, so that a file of nothing but line breaks costs no memory. */
export function* linesOf(text: string): Generator<string> {
  let start = 0;
  for (const lineBreak of text.matchAll(/\r\n|\r|\n/g)) {
    yield text.slice(start, lineBreak.index);
    start = lineBreak.index + lineBreak[0].length;
  }
  yield text.slice(start);
}
