import { renderPage } from '@leadflow/kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';

import { useEditView } from './view-queries';

function Rename() {
  const { mutate } = useEditView();
  return <button onClick={() => mutate({ id: 'gone', name: 'Cali' })}>Renombrar</button>;
}

test('saving a view that a colleague has deleted says so, and is not tried again', async () => {
  const { requests } = renderPage(<Rename />, { answers: { 'PATCH /rest/v1/lead_views': [] } });
  fireEvent.click(screen.getByRole('button', { name: 'Renombrar' }));

  await screen.findByText('Esta vista ya no existe, o no puedes cambiarla.');
  expect(requests).toHaveLength(1);
});
