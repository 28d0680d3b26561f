import { ChevronDown, Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Badge } from '../core/badge';
import { Button } from '../core/button';
import { Row, Stack } from '../core/layout';
import { Text } from '../core/text';
import { formatNumber } from '../format/numbers';
import { foldText } from '../format/text';
import { Input } from '../forms/input';
import { Checkbox } from '../forms/toggles';
import { Popover } from './popover';

const SEARCHABLE_FROM = 8;

const StyledOptions = styled(Stack)`
  max-height: 280px;
  padding: 4px;
  overflow-y: auto;
`;

export interface FilterOption<Value extends string = string> {
  value: Value;
  label: string;
  count?: number;
}

export interface MultiSelectFilterProps<Value extends string> {
  label: string;
  options: readonly FilterOption<Value>[];
  values: readonly Value[];
  onChange: (values: Value[]) => void;
}

export function FilterOptions<Value extends string>({
  label,
  options,
  values,
  onChange,
}: MultiSelectFilterProps<Value>): ReactElement {
  const [search, setSearch] = useState('');
  const matches = options.filter((option) => foldText(option.label).includes(foldText(search)));

  function toggle(value: Value): void {
    onChange(
      values.includes(value) ? values.filter((other) => other !== value) : [...values, value],
    );
  }

  return (
    <Stack gap={8}>
      {options.length >= SEARCHABLE_FROM && (
        <Input
          icon={Search}
          aria-label={`Buscar en ${label}`}
          placeholder="Buscar"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <StyledOptions gap={8}>
        {matches.map((option) => (
          <Row key={option.value} justify="between" align="start" wrap={false}>
            <Checkbox
              label={option.label}
              checked={values.includes(option.value)}
              onChange={() => toggle(option.value)}
            />
            {option.count !== undefined && <Badge>{formatNumber(option.count)}</Badge>}
          </Row>
        ))}
        {matches.length === 0 && <Text tone="muted">No hay opciones</Text>}
      </StyledOptions>
      {values.length > 0 && (
        <Button size="sm" variant="ghost" onClick={() => onChange([])}>
          Quitar filtro
        </Button>
      )}
    </Stack>
  );
}

export function MultiSelectFilter<Value extends string>(
  props: MultiSelectFilterProps<Value>,
): ReactElement {
  const { label, values } = props;
  const trigger = (
    <Button iconEnd={ChevronDown}>
      {label} {values.length > 0 && <Badge tone="brand">{values.length}</Badge>}
    </Button>
  );
  return (
    <Popover label={`Filtrar por ${label}`} trigger={trigger} padding={10}>
      <FilterOptions {...props} />
    </Popover>
  );
}
