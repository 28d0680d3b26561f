function counting(words: string, first: number, step: number): [string, number][] {
  return words.split(/\s+/).map((word, index) => [word, first + index * step]);
}

const VALUES = new Map([
  ...counting(
    `uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
    diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco
    veintiseis veintisiete veintiocho veintinueve`,
    1,
    1,
  ),
  ...counting('treinta cuarenta cincuenta sesenta setenta ochenta noventa cien', 30, 10),
  ...['os', 'as'].flatMap((ending) =>
    counting(
      'doscient trescient cuatrocient quinient seiscient setecient ochocient novecient',
      200,
      100,
    ).map(([root, value]): [string, number] => [root + ending, value]),
  ),
  ['ciento', 100],
  ['mil', 1000],
]);

export const NUMBER_WORDS = [...VALUES.keys()];

export interface Piece {
  text: string;
  /** The position after its last word. */
  end: number;
}

/** The largest value that can follow: "doscientos" takes "cincuenta", and "cincuenta" no "diez". */
function roomAfter(value: number): number {
  if (value % 1000 === 0) return 999;
  if (value % 100 === 0) return 99;
  return value % 10 === 0 && value % 100 >= 30 ? 9 : 0;
}

function readPiece(words: readonly string[], start: number): Piece {
  const first = words[start] ?? '';
  const countsThousands = /^\d{1,3}$/.test(first) && words[start + 1] === 'mil';
  let total = countsThousands ? Number(first) : VALUES.get(first);
  let end = start + 1;
  if (total === undefined) return { text: first, end };

  for (;;) {
    // Only tens and units are joined by "y". Elsewhere it parts the two ends of a range.
    const next = roomAfter(total) === 9 && words[end] === 'y' ? end + 1 : end;
    const value = VALUES.get(words[next] ?? '') ?? Infinity;
    if (value === 1000 && next === end && total < 1000) total *= 1000;
    else if (value <= roomAfter(total)) total += value;
    else return { text: String(total), end };
    end = next + 1;
  }
}

/** Up to `count` words from `start`, with each spelled-out number as one word of digits. */
export function withFigures(words: readonly string[], start: number, count: number): Piece[] {
  const pieces: Piece[] = [];
  for (let position = start; position < words.length && pieces.length < count;) {
    const piece = readPiece(words, position);
    pieces.push(piece);
    position = piece.end;
  }
  return pieces;
}
