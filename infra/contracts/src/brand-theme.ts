/** Only Inter is downloaded; the others are stacks of fonts that visitors already have. */
export const BRAND_FONTS = ['Inter', 'Sistema', 'Humanista', 'Serif'] as const;
export type BrandFont = (typeof BRAND_FONTS)[number];

export interface BrandTheme {
  colors: { primary: string; secondary: string; accent: string };
  fonts: { heading: BrandFont; body: BrandFont };
}

export const HEX_COLOR = /^#[0-9a-f]{6}$/i;

export const DEFAULT_BRAND_THEME: BrandTheme = {
  colors: { primary: '#8B5CF6', secondary: '#10B981', accent: '#F59E0B' },
  fonts: { heading: 'Inter', body: 'Inter' },
};
