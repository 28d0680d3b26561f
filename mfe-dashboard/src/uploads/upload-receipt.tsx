import type { Upload } from '@leadflow/contracts/lists/uploads';
import { Button, Heading, Row, Stack, Text, formatNumber, media } from '@leadflow/shared-ui';
import { QueryState, StatCard } from '@leadflow/shared-ui/app';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import styled from 'styled-components';
import { PURPOSE_TEXTS } from './purpose-texts';
import { useDownloadRows, useFirstRejections } from './use-uploads';

interface UploadReceiptProps {
  upload: Upload;
}

const StyledFigures = styled.div<{ $columns: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(0, 1fr));
  gap: 8px;

  ${media.mobile} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

function figuresOf(upload: Upload): [string, number][] {
  const onlyForLeads: [string, number][] = [
    ['Actualizados', upload.updated_count],
    ['Sin cambios', upload.unchanged_count],
  ];
  return [
    ['Filas leídas', upload.next_item],
    [PURPOSE_TEXTS[upload.purpose].created, upload.created_count],
    ...(upload.purpose === 'leads' ? onlyForLeads : []),
    ['Duplicadas', upload.duplicate_count],
    ['Rechazadas', upload.rejected_count],
  ];
}

interface DownloadButtonProps extends UploadReceiptProps {
  rows: 'rejected' | 'merged';
}

function DownloadButton({ upload, rows }: DownloadButtonProps): ReactElement {
  const download = useDownloadRows(upload, rows);

  return (
    <Button
      size="sm"
      icon={Download}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {rows === 'rejected' ? 'Descargar las rechazadas' : 'Descargar las duplicadas'}
    </Button>
  );
}

function RejectedRows({ upload }: UploadReceiptProps): ReactElement {
  const rejections = useFirstRejections(upload);

  return (
    <QueryState
      query={rejections}
      isEmpty={(rows) => rows.length === 0}
      empty={<Text tone="muted">Las filas rechazadas se guardan 30 días.</Text>}
    >
      {(rows) => (
        <Stack gap={8}>
          <Row justify="between">
            <Heading level={3} size="sm">
              {rows.length < upload.rejected_count
                ? 'Primeras filas rechazadas'
                : 'Filas rechazadas'}
            </Heading>
            <DownloadButton upload={upload} rows="rejected" />
          </Row>
          <Stack gap={4}>
            {rows.map(({ line, reason }) => (
              <Text key={line} size="sm">
                <strong>Línea {formatNumber(line)}:</strong> {reason}
              </Text>
            ))}
          </Stack>
        </Stack>
      )}
    </QueryState>
  );
}

function MergedRows({ upload }: UploadReceiptProps): ReactElement {
  return (
    <Stack gap={8}>
      <Row justify="between">
        <Heading level={3} size="sm">
          Filas duplicadas
        </Heading>
        <DownloadButton upload={upload} rows="merged" />
      </Row>
      <Text size="sm">
        El archivo dice a qué fila se unió cada una y por qué. Se guardan 30 días.
      </Text>
    </Stack>
  );
}

/** Where each row of the file went. */
export function UploadReceipt({ upload }: UploadReceiptProps): ReactElement {
  return (
    <Stack>
      <StyledFigures $columns={upload.purpose === 'leads' ? 3 : 4}>
        {figuresOf(upload).map(([label, count]) => (
          <StatCard key={label} label={label} value={formatNumber(count)} />
        ))}
      </StyledFigures>
      {upload.duplicate_count > 0 && <MergedRows upload={upload} />}
      {upload.rejected_count > 0 && <RejectedRows upload={upload} />}
    </Stack>
  );
}
