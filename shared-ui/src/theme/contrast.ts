/** What WCAG 2 level AA asks of body text. */
export const MINIMUM_TEXT_CONTRAST = 4.5;

function toChannels(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

function relativeLuminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = toChannels(hex).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG 2 ratio, from 1 to 21, between two `#rrggbb` colours. */
export function contrastRatio(first: string, second: string): number {
  const luminances = [relativeLuminance(first), relativeLuminance(second)];
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** `amount` 0 gives `from`, and 1 gives `to`. */
export function mixColors(from: string, to: string, amount: number): string {
  const target = toChannels(to);
  const channels = toChannels(from).map((channel, index) =>
    Math.round(channel + ((target[index] ?? 0) - channel) * amount),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The nearest shade or tint of `hex` that reaches `ratio` against `background`. */
export function ensureContrast(hex: string, background: string, ratio: number): string {
  const extreme = relativeLuminance(background) > 0.18 ? '#000000' : '#ffffff';
  for (let percent = 0; percent < 100; percent += 2) {
    const candidate = mixColors(hex, extreme, percent / 100);
    if (contrastRatio(candidate, background) >= ratio) return candidate;
  }
  return extreme;
}
