import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Button } from '../core/button';
import { DataTable } from '../data/data-table';
import { ChipInput } from './chip-input';
import { SearchInput } from './search-input';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

test('a loading button keeps the focus and sends its form no second time', async () => {
  const onSubmit = vi.fn();
  render(
    <form onSubmit={onSubmit}>
      <Button type="submit" loading>
        Guardar
      </Button>
    </form>,
  );
  await userEvent.click(screen.getByRole('button'));
  expect(document.activeElement).toBe(screen.getByRole('button'));
  expect(onSubmit).not.toHaveBeenCalled();
});

test('a pasted list becomes chips, without blanks or repeats', () => {
  const onChange = vi.fn();
  render(<ChipInput aria-label="Etiquetas" values={['Feria']} onChange={onChange} />);
  fireEvent.change(screen.getByLabelText('Etiquetas'), { target: { value: 'feria, vip,, VIP' } });
  expect(onChange.mock.calls).toEqual([[['Feria', 'vip']]]);
});

test('a search keeps what was typed after its own report, and follows a reset', async () => {
  vi.useFakeTimers();
  const onChange = vi.fn();
  const search = (value: string) => (
    <SearchInput label="Buscar" value={value} onChange={onChange} />
  );
  const { rerender } = render(search(''));
  const box = screen.getByRole<HTMLInputElement>('searchbox');

  for (const value of ['ó', 'ósc']) fireEvent.change(box, { target: { value } });
  await act(() => vi.advanceTimersByTimeAsync(250));
  expect(onChange.mock.calls).toEqual([['ósc']]);

  fireEvent.change(box, { target: { value: 'óscar' } });
  rerender(search('ósc'));
  expect(box.value).toBe('óscar');
  rerender(search(''));
  expect(box.value).toBe('');
});

test('selecting in a table keeps other pages selected, and opens no row', async () => {
  const [onChange, onRowClick] = [vi.fn(), vi.fn()];
  render(
    <DataTable
      label="Leads"
      columns={[{ id: 'name', header: 'Nombre', cell: (name) => name }]}
      rows={['Ana', 'Luis']}
      getRowId={(name) => name}
      onRowClick={onRowClick}
      selection={{ selectedIds: new Set(['Ana', 'Zoe']), onChange, getLabel: (name) => name }}
    />,
  );
  const all = screen.getByLabelText<HTMLInputElement>('Seleccionar todas las filas');
  expect(all.indeterminate).toBe(true);
  await userEvent.click(all);
  await userEvent.click(screen.getByLabelText('Seleccionar Ana'));
  await userEvent.click(screen.getByRole('button', { name: 'Luis' }));
  expect(onChange.mock.calls).toEqual([[new Set(['Ana', 'Zoe', 'Luis'])], [new Set(['Zoe'])]]);
  expect(onRowClick.mock.calls).toEqual([['Luis']]);
});
