import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const PROBE_BYTES = 256 * 1024;
/** What Excel writes for "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)", likeliest first. */
const LEGACY_ENCODINGS = ['windows-1252', 'cp850', 'macintosh'];
const SPANISH_LETTER_IN_WORD = /[a-z][áéíóúñü]|[A-Z][ÁÉÍÓÚÑáéíóúñ]/g;
const UTF_8_SEQUENCES = /(?:[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0[\x80-\xbf]{3})+/g;

function detectUtf16(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  const probe = bytes.subarray(0, 1024);
  const shareOfZeros = (parity: number): number =>
    probe.filter((byte, index) => byte === 0 && index % 2 === parity).length / (probe.length / 2);
  if (shareOfZeros(1) > 0.7 && shareOfZeros(0) < 0.1) return 'utf-16le';
  return shareOfZeros(0) > 0.7 && shareOfZeros(1) < 0.1 ? 'utf-16be' : null;
}

function detectLegacyEncoding(bytes: Buffer): string {
  const firstAccent = bytes.findIndex((byte) => byte > 0x7f);
  const probe = bytes.subarray(Math.max(firstAccent - 1, 0), firstAccent + PROBE_BYTES);
  const scores = LEGACY_ENCODINGS.map(
    (encoding) => iconv.decode(probe, encoding).match(SPANISH_LETTER_IN_WORD)?.length ?? 0,
  );
  return LEGACY_ENCODINGS[scores.indexOf(Math.max(...scores))] ?? 'windows-1252';
}

/** Lists that were pasted together mix UTF-8 with Windows-1252, so each sequence is judged. */
function decodeMixed(bytes: Buffer): string {
  const pattern = new RegExp(`(${UTF_8_SEQUENCES.source})|[\\x80-\\xff]`, 'g');
  return bytes
    .toString('latin1')
    .replace(pattern, (found: string, sequence?: string) =>
      iconv.decode(Buffer.from(found, 'latin1'), sequence ? 'utf8' : 'windows-1252'),
    );
}

export function decodeText(bytes: Buffer): string {
  const utf16 = detectUtf16(bytes);
  if (utf16 !== null) return iconv.decode(bytes, utf16);

  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const body = hasByteOrderMark ? bytes.subarray(3) : bytes;
  if (isUtf8(body)) return body.toString('utf8');
  if (/\xc3[\x81\x89\x8d\x91\x93\x9a\xa1\xa9\xad\xb1\xb3\xba]/.test(body.toString('latin1'))) {
    return decodeMixed(body);
  }
  return iconv.decode(body, detectLegacyEncoding(body));
}
