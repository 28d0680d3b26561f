import type { ReactElement, ReactNode } from 'react';
import { Toaster } from '../toasts/toaster';
import { GlobalStyle } from './global-style';

export interface UiProviderProps {
  children: ReactNode;
}

export function UiProvider({ children }: UiProviderProps): ReactElement {
  return (
    <>
      <GlobalStyle />
      {children}
      <Toaster />
    </>
  );
}
