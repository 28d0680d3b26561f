const NOT_ASCII = /[\u0080-\uffff]/;

/** Lower case without accents, and with each run of punctuation or spaces as one space. */
export function fold(text: string): string {
  const plain = NOT_ASCII.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text;
  return plain
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function foldedWords(text: string): string[] {
  const folded = fold(text);
  return folded === '' ? [] : folded.split(' ');
}

export function slug(text: string): string {
  return fold(text).replaceAll(' ', '-');
}
