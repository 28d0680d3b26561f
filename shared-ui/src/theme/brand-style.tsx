import { type BrandTheme, DEFAULT_BRAND_THEME } from '@leadflow/contracts/shell/brand-theme';
import { useMemo, type ReactElement } from 'react';
import { createGlobalStyle } from 'styled-components';
import { buildThemeCss } from './theme-css';

const StyledOverrides = createGlobalStyle<{ $css: string }>`${({ $css }) => $css}`;

function overridesOf(theme: BrandTheme): string {
  if (JSON.stringify(theme) === JSON.stringify(DEFAULT_BRAND_THEME)) return '';
  // `html:root` outranks the defaults' `:root`, whichever sheet comes first.
  return buildThemeCss(theme, 'html:root');
}

export interface BrandStyleProps {
  theme: BrandTheme;
}

/** Overrides the default brand for the whole document, and so for every remote in it. */
export function BrandStyle({ theme }: BrandStyleProps): ReactElement {
  const css = useMemo(() => overridesOf(theme), [theme]);
  return <StyledOverrides $css={css} />;
}
