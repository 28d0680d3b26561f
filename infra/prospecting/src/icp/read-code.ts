import type { Sentence } from './tokenise';

export interface CodeMention {
  digits: string;
  end: number;
}

/** An activity code: "J6201", or a number after "CIIU" or after another code. */
export function readCodeAt(
  { words }: Sentence,
  start: number,
  followsCode: boolean,
): CodeMention | null {
  const isAnnounced = /^(?:ciiu|cnae|scian|codigos?)$/.test(words[start] ?? '');
  const position = isAnnounced ? start + 1 : start;
  const [, letter, digits] = /^([a-u])?((?:\d\d){1,3})$/.exec(words[position] ?? '') ?? [];
  const isCode = isAnnounced || followsCode || (letter !== undefined && digits?.length === 4);
  return digits !== undefined && isCode ? { digits, end: position + 1 } : null;
}
