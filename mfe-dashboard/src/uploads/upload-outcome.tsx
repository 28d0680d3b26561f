import type { Upload } from '@leadflow/contracts/lists/uploads';
import { refreshTables } from '@leadflow/shared-auth';
import { Alert, Row, Stack, Text } from '@leadflow/shared-ui';
import { useEffect, type ReactElement } from 'react';
import { describeKept } from './describe-kept';
import { PURPOSE_TEXTS } from './purpose-texts';
import { UndoButton } from './undo-button';
import { UploadProgress } from './upload-progress';
import { UploadReceipt } from './upload-receipt';
import { useUpload } from './use-uploads';

interface UploadOutcomeProps {
  upload: Upload;
}

/** An upload's progress and then its receipt, live. */
export function UploadOutcome({ upload: known }: UploadOutcomeProps): ReactElement {
  const upload = useUpload(known);
  const hasJustCompleted = known.status === 'importing' && upload.status === 'completed';
  useEffect(() => {
    if (hasJustCompleted) void refreshTables('directories', 'leads');
  }, [hasJustCompleted]);

  if (upload.status === 'importing') {
    return (
      <Stack>
        <UploadProgress upload={upload} />
        <Row justify="between">
          <Text tone="muted">Puedes cerrar esta ventana: la importación continúa.</Text>
          <UndoButton upload={upload} />
        </Row>
      </Stack>
    );
  }
  if (upload.status === 'undoing') return <Alert>Deshaciendo la importación…</Alert>;
  if (upload.status === 'undone') {
    return <Alert>Importación cancelada. {describeKept(upload)}.</Alert>;
  }
  return (
    <Stack>
      {upload.status === 'failed' ? (
        <Alert tone="danger" title="La importación no terminó">
          {upload.error_message}
        </Alert>
      ) : (
        <Alert tone="success" title="Importación completada">
          {PURPOSE_TEXTS[upload.purpose].finished}
        </Alert>
      )}
      <UploadReceipt upload={upload} />
    </Stack>
  );
}
