import type { ValueChoice } from '@leadflow/contracts/lists/uploads';
import { Grid, Heading, Stack, Text } from '@leadflow/shared-ui';
import { Field, Select } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { STAGE_OPTIONS } from '../leads/stage-badge';
import { useMembers } from '../leads/use-members';

interface ValueChoicesProps {
  values: ValueChoice[];
  disabled: boolean;
  onChange: (values: ValueChoice[]) => void;
}

/** Which of our stages, and which member, each of the file's values stands for. */
export function ValueChoices({ values, disabled, onChange }: ValueChoicesProps): ReactElement {
  const { members } = useMembers();
  const groups = [
    {
      field: 'stage',
      title: 'Etapas del archivo',
      none: 'Sin equivalente',
      options: STAGE_OPTIONS,
    },
    {
      field: 'owner_id',
      title: 'Responsables del archivo',
      none: 'Sin responsable',
      options: members.map(({ id, name }) => ({ value: id, label: name })),
    },
  ];

  return (
    <>
      {groups.map(({ field, title, none, options }) => {
        const choices = values.filter((choice) => choice.field === field);
        if (choices.length === 0) return null;
        return (
          <Stack key={field} gap={8}>
            <Heading level={3} size="sm">
              {title}
            </Heading>
            <Grid min={160} gap={12}>
              {choices.map((choice) => (
                <Field key={choice.value} label={choice.value}>
                  <Select
                    options={[{ value: '', label: none }, ...options]}
                    value={choice.chosen ?? ''}
                    disabled={disabled}
                    onChange={({ target }) =>
                      onChange(
                        values.with(values.indexOf(choice), {
                          ...choice,
                          chosen: target.value || null,
                        }),
                      )
                    }
                  />
                </Field>
              ))}
            </Grid>
            {choices.some(({ chosen }) => chosen === null) && (
              <Text size="sm" tone="muted">
                Lo que quede «{none}» se guarda en una nota del lead.
              </Text>
            )}
          </Stack>
        );
      })}
    </>
  );
}
