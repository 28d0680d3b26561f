import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { FormDialog, type FormDialogProps } from './form-dialog';

afterEach(cleanup);

function open(props: Partial<FormDialogProps> = {}) {
  const [onSubmit, onClose] = [vi.fn(), vi.fn()];
  render(
    <FormDialog title="Nueva visita" onSubmit={onSubmit} onClose={onClose} {...props}>
      <input aria-label="Lugar" />
    </FormDialog>,
  );
  return { onSubmit, onClose };
}

test('the buttons of the footer submit the form and close it', () => {
  const { onSubmit, onClose } = open();

  fireEvent.click(screen.getByRole('button', { name: 'Guardar' }));
  expect([onSubmit.mock.calls.length, onClose.mock.calls.length]).toEqual([1, 0]);
  fireEvent.click(screen.getByRole('button', { name: 'Cancelar' }));
  expect([onSubmit.mock.calls.length, onClose.mock.calls.length]).toEqual([1, 1]);
});

test.each([{ isSaving: true }, { submitDisabled: true }])(
  'with %o, submitting neither calls back nor reloads the page',
  (props) => {
    const { onSubmit } = open(props);

    const wouldReload = fireEvent.submit(screen.getByLabelText('Lugar'));
    expect(wouldReload).toBe(false);
    expect(onSubmit).not.toHaveBeenCalled();
  },
);
