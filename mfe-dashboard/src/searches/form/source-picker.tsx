import { Button, SegmentedControl, Skeleton, Stack, Text } from '@leadflow/shared-ui';
import { Checkbox, Fieldset } from '@leadflow/shared-ui/app';
import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SourceChoice } from './use-source-choice';

interface SourcePickerProps {
  choice: SourceChoice;
  /** Absent for a member who may only read. */
  onUpload?: () => void;
}

const MODES = [
  { value: 'real', label: 'Mis fuentes' },
  { value: 'sample', label: 'Ejemplo' },
];

function RealSources({ choice, onUpload }: SourcePickerProps): ReactElement {
  if (choice.options.length === 0) {
    return (
      <Stack gap={8} align="start">
        <Text size="sm" tone="muted">
          Aún no tienes ningún directorio. Sube un CSV o un Excel con empresas para buscar en él.
        </Text>
        {onUpload && (
          <Button size="sm" icon={Upload} onClick={onUpload}>
            Subir mi primer directorio
          </Button>
        )}
      </Stack>
    );
  }
  return (
    <Stack gap={8}>
      {choice.options.map(({ id, name, hint }) => (
        <Checkbox
          key={id}
          label={name}
          hint={hint}
          checked={choice.isChosen(id)}
          onChange={() => choice.toggle(id)}
        />
      ))}
    </Stack>
  );
}

export function SourcePicker({ choice, onUpload }: SourcePickerProps): ReactElement {
  if (choice.isLoading) return <Skeleton height={104} />;
  return (
    <Fieldset legend="Dónde buscar">
      <div>
        <SegmentedControl
          label="Tipo de fuente"
          options={MODES}
          value={choice.isSample ? 'sample' : 'real'}
          onChange={(mode) => choice.setSample(mode === 'sample')}
        />
      </div>
      {choice.isSample ? (
        <Text size="sm" tone="muted">
          Empresas y personas ficticias de seis países, para probar sin gastar créditos.
        </Text>
      ) : (
        <RealSources choice={choice} onUpload={onUpload} />
      )}
    </Fieldset>
  );
}
