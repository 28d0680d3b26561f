import { fold } from '../text/fold';

export function isYes(text: string): boolean {
  return /^(?:si|s|yes|y|true|verdadero|1|x)$/.test(fold(text));
}

export function isNo(text: string): boolean {
  return /^(?:no|n|false|falso|0)$/.test(fold(text));
}
