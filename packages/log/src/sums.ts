import CRC32 from "crc-32";

const encoder = new TextEncoder();
const scratch = new Uint8Array(4096);
const MOST_BYTES_PER_UNIT = 3;
const CLOSING_BRACE = 0x7d;

/** Text as UTF-8. The bytes last only until the next call. */
function encoded(text: string): Uint8Array {
  if (text.length * MOST_BYTES_PER_UNIT > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** The sum of a record's text, chained to the sum before it (none, for the header). */
export const checksum = (previousSum: string, record: string): string =>
  checksumOfBytes(encoded(record), CRC32.str(previousSum));

export const SUM_AT_END = ',"sum":"12345678"}'.length;

/** The sum that ends a line, if it is right for the line's bytes as they are. */
export function sumAsWritten(previousSum: string, line: string): string | undefined {
  if (!line.startsWith(',"sum":"', line.length - SUM_AT_END) || !line.endsWith('"}')) return undefined;
  // The record is the line up to its sum, with a closing brace in place of the comma.
  const bytes = encoded(line.slice(0, 1 - SUM_AT_END));
  bytes[bytes.length - 1] = CLOSING_BRACE;
  const sum = checksumOfBytes(bytes, CRC32.bstr(previousSum));
  return line.startsWith(sum, line.length - 10) ? sum : undefined;
}

// `toString(16)` is slow on numbers this large: it would cost as much as the CRC itself.
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export function checksumOfBytes(bytes: Uint8Array, seed = 0): string {
  const sum = CRC32.buf(bytes, seed);
  return HEX[sum >>> 24]! + HEX[(sum >>> 16) & 255]! + HEX[(sum >>> 8) & 255]! + HEX[sum & 255]!;
}
