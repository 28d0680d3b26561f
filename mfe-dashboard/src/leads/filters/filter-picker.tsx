import {
  bareButton,
  Button,
  color,
  foldText,
  IconButton,
  radius,
  Row,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { Input } from '@leadflow/shared-ui/app';
import { Popover } from '@leadflow/shared-ui/overlays';
import { ArrowLeft, ListFilter as FilterIcon, Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import { useListAddress } from '../list/use-list-address';
import { READY_TESTS } from './filterable-fields';
import type { ListFilter } from './use-list-filters';

const StyledEntries = styled(Stack)`
  max-height: 360px;
  overflow-y: auto;
`;

const StyledEntry = styled.button.attrs({ type: 'button' })`
  ${bareButton}
  padding: 6px 9px;
  border-radius: ${radius.sm};
  outline-offset: -2px;

  &:hover {
    background: ${color.surfaceHover};
  }
`;

/** Each step replaces the control that had the focus, so it takes the focus itself. */
function focusFirstControl(step: HTMLElement | null): void {
  // Once the popover is in its place: before that, focusing it would scroll the page.
  requestAnimationFrame(() =>
    step?.querySelector<HTMLElement>('input, select')?.focus({ preventScroll: true }),
  );
}

interface StepsProps {
  filters: ListFilter[];
  close: () => void;
}

function Steps({ filters, close }: StepsProps): ReactElement {
  const { filter, changeFilter } = useListAddress();
  const [search, setSearch] = useState('');
  const [chosenId, setChosenId] = useState<string>();
  const chosen = filters.find(({ id }) => id === chosenId);

  if (chosen) {
    return (
      <Stack key="editor" ref={focusFirstControl} gap={8}>
        <Row gap={4} wrap={false}>
          <IconButton
            icon={ArrowLeft}
            size="sm"
            label="Elegir otro campo"
            onClick={() => setChosenId(undefined)}
          />
          <Text weight="medium">{chosen.label}</Text>
        </Row>
        {chosen.drawEditor?.(close)}
      </Stack>
    );
  }

  const entries = [
    ...READY_TESTS.map(({ label, key, is_set }) => ({
      id: label,
      label,
      choose: (): void => {
        changeFilter({ fields: { ...filter.fields, [key]: { is_set } } });
        close();
      },
    })),
    ...filters
      .filter(({ drawEditor }) => drawEditor)
      .map(({ id, label }) => ({ id, label, choose: (): void => setChosenId(id) })),
  ].filter(({ label }) => foldText(label).includes(foldText(search)));

  return (
    <Stack key="fields" ref={focusFirstControl} gap={6}>
      <Input
        icon={Search}
        aria-label="Buscar un campo"
        placeholder="Buscar un campo"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          entries[0]?.choose();
        }}
      />
      <StyledEntries gap={0}>
        {entries.map(({ id, label, choose }) => (
          <StyledEntry key={id} onClick={choose}>
            {label}
          </StyledEntry>
        ))}
        {entries.length === 0 && <Text tone="muted">Ningún campo se llama así.</Text>}
      </StyledEntries>
    </Stack>
  );
}

export function FilterPicker({ filters }: { filters: ListFilter[] }): ReactElement {
  return (
    <Popover
      label="Añadir un filtro"
      padding={10}
      trigger={<Button icon={FilterIcon}>Filtrar</Button>}
    >
      {(close) => <Steps filters={filters} close={close} />}
    </Popover>
  );
}
