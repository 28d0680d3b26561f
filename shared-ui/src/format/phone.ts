/** Calling codes have three digits, except these. */
const INTERNATIONAL =
  /^(\+(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3}))(\d{7,11})$/;
const NO_BREAK_SPACE = '\u00a0';

/** An E.164 number in groups, to be read aloud or dialled by hand. Any other text stays as it is. */
export function formatPhone(phone: string): string {
  const [, code, national] = INTERNATIONAL.exec(phone) ?? [];
  if (!code || !national) return phone;
  const lastLength = national.length === 9 ? 3 : 4;
  const first = national.slice(0, -lastLength);
  const groups = first.length > 4 ? [first.slice(0, 3), first.slice(3)] : [first];
  return [code, ...groups, national.slice(-lastLength)].join(NO_BREAK_SPACE);
}
