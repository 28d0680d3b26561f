import { Button, Row } from '@leadflow/shared-ui';
import { Field, Input, Select } from '@leadflow/shared-ui/app';
import { type ReactElement, useState } from 'react';

import { isDay } from '../calendar/company-days';
import { type DateRangeState, RANGE_LABELS, type RangeName } from './use-date-range';

const OPTIONS = Object.entries(RANGE_LABELS).map(([value, label]) => ({ value, label }));

export type RangePickerProps = DateRangeState;

function CustomRange({ range, setRange }: RangePickerProps): ReactElement {
  const [from, setFrom] = useState(range.from ?? '');
  const [to, setTo] = useState(range.to);

  return (
    <Row
      as="form"
      align="end"
      onSubmit={(event) => {
        event.preventDefault();
        setRange({ from, to });
      }}
    >
      <Field label="Desde">
        <Input type="date" value={from} max={to} onChange={({ target }) => setFrom(target.value)} />
      </Field>
      <Field label="Hasta">
        <Input type="date" value={to} min={from} onChange={({ target }) => setTo(target.value)} />
      </Field>
      <Button type="submit" disabled={!isDay(from) || !isDay(to)}>
        Aplicar
      </Button>
    </Row>
  );
}

export function RangePicker(props: RangePickerProps): ReactElement {
  const { name, setName } = props;

  return (
    <Row align="end">
      <Field label="Periodo" hideLabel={name !== 'custom'}>
        <Select
          value={name}
          options={OPTIONS}
          onChange={({ target }) => setName(target.value as RangeName)}
        />
      </Field>
      {name === 'custom' && <CustomRange {...props} />}
    </Row>
  );
}
