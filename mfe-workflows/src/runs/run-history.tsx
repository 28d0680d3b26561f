import { Row } from '@leadflow/shared-ui';
import { Chip, Pager, QueryState } from '@leadflow/shared-ui/app';
import { type ReactElement, useState } from 'react';

import { toOptions } from '../vocabulary/labels';
import { RUN_STATUS_LABELS } from './run-status';
import { RunsTable } from './runs-table';
import { useRuns } from './use-runs';

const PAGE_SIZE = 25;
const STATUSES = toOptions({ '': 'Todas', ...RUN_STATUS_LABELS });

export function RunHistory({ workflowId }: { workflowId: string }): ReactElement {
  const [{ status, page }, setView] = useState({ status: '', page: 0 });
  const query = useRuns({ workflowId, status, page, pageSize: PAGE_SIZE });
  const turnTo = (next: number): void => setView({ status, page: next });

  return (
    <>
      <Row role="group" aria-label="Estado de la ejecución">
        {STATUSES.map(({ value, label }) => (
          <Chip
            key={value}
            selected={value === status}
            onClick={() => setView({ status: value, page: 0 })}
          >
            {label}
          </Chip>
        ))}
      </Row>
      <QueryState query={query} errorTitle="No se pudieron cargar las ejecuciones">
        {({ runs, hasNext }) => (
          <RunsTable
            label="Ejecuciones"
            runs={runs}
            footer={
              (hasNext || page > 0) && (
                <Pager
                  hasPrevious={page > 0}
                  onPrevious={() => turnTo(page - 1)}
                  hasNext={hasNext}
                  onNext={() => turnTo(page + 1)}
                  summary={`Página ${page + 1}`}
                />
              )
            }
          />
        )}
      </QueryState>
    </>
  );
}
