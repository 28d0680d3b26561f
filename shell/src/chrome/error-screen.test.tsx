import { UiProvider } from '@leadflow/shared-ui';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';

import { ErrorScreen } from './error-screen';

test('the error screen retries, leads home and copies details without the token', async () => {
  history.replaceState(null, '', '/dashboard/leads?token=secreto#access_token=secreto');
  const user = userEvent.setup();
  const onRetry = vi.fn();
  render(<ErrorScreen error={new Error('Se rompió')} onRetry={onRetry} />, { wrapper: UiProvider });

  await user.click(screen.getByRole('button', { name: 'Intentar de nuevo' }));
  expect(onRetry).toHaveBeenCalledOnce();
  expect(screen.getByRole('link', { name: 'Ir al inicio' }).getAttribute('href')).toBe('/');

  await user.click(screen.getByRole('button', { name: 'Copiar detalles del error' }));
  await screen.findByText('Detalles del error copiados al portapapeles');
  const details = await navigator.clipboard.readText();
  expect(details).toMatch(/Se rompió\n.*\/dashboard\/leads\n/);
  expect(details).not.toContain('secreto');
});
