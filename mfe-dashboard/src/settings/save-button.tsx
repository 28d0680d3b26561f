import { Button, Row } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';

export interface SaveButtonProps {
  hasChanges: boolean;
  isSaving: boolean;
}

export function SaveButton({ hasChanges, isSaving }: SaveButtonProps): ReactElement {
  return (
    <Row justify="end">
      <Button type="submit" variant="primary" disabled={!hasChanges} loading={isSaving}>
        Guardar cambios
      </Button>
    </Row>
  );
}
