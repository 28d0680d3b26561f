import { customFieldKey } from '@leadflow/contracts/fields/custom';
import { writeCustomValue } from '@leadflow/contracts/fields/write-custom-value';
import { LEGAL_BASIS_LABELS } from '@leadflow/contracts/leads/legal-basis';
import {
  type Mergeable,
  type MergeChoice,
  mergeValue,
} from '@leadflow/contracts/leads/merge-choices';
import { LEAD_STAGE_LABELS } from '@leadflow/contracts/leads/stages';
import { formatCountry, formatNumber, formatPhone } from '@leadflow/shared-ui';

import { useCustomFields } from '../custom-fields/use-custom-fields';
import { joinKnown } from '../leads/describe-lead';
import { useMembers } from '../leads/use-members';

const OPTIONS: Partial<Record<string, Partial<Record<string, string>>>> = {
  stage: LEAD_STAGE_LABELS,
  legal_basis: LEGAL_BASIS_LABELS,
};

export interface ChoiceTexts {
  labelOf: (choice: MergeChoice) => string;
  /** Empty where that side has no value. */
  textOf: (side: Mergeable, choice: MergeChoice) => string;
}

export function useChoiceTexts(): ChoiceTexts {
  const { data: fields = [] } = useCustomFields();
  const { nameOf } = useMembers();
  const custom = new Map(fields.map((field) => [customFieldKey(field.key) as string, field]));

  function write(side: Mergeable, column: string): string | null | undefined {
    const value = mergeValue(side, column);
    const field = custom.get(column);
    if (value === null) return null;
    if (field) return writeCustomValue(value, field);
    if (typeof value === 'number') return formatNumber(value, 2);
    const text = String(value);
    if (column === 'owner_id') return nameOf(text);
    if (column === 'phone') return formatPhone(text);
    return column === 'country' ? formatCountry(text) : (OPTIONS[column]?.[text] ?? text);
  }

  return {
    labelOf: ({ key, label }) => label ?? custom.get(key)?.label ?? 'Campo eliminado',
    textOf: (side, { key, columns }) =>
      joinKnown(
        columns.map((column) => write(side, column)),
        key === 'deal' ? ' ' : ', ',
      ),
  };
}
