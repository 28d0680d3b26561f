import type { DuplicatePair, MergeReply } from '@leadflow/contracts/leads/duplicates';
import { Card, EmptyState, Stack, toast } from '@leadflow/shared-ui';
import { Page, PageHeader, Pager, QueryState } from '@leadflow/shared-ui/app';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { LeadPanel } from '../leads/panel/lead-panel';
import { PAGE_SIZE, useDismiss, useDuplicates, useUndoMerge } from './duplicate-queries';
import { formatPairCount } from './duplicates-link';
import { MergeDialog } from './merge-dialog';
import { MergeHistory } from './merge-history';
import { PairCard } from './pair-card';

export function DuplicatesPage(): ReactElement {
  const [skip, setSkip] = useState(0);
  const [compared, setCompared] = useState<DuplicatePair | null>(null);
  const query = useDuplicates(skip);
  const { mutate: setDismissed } = useDismiss();
  const { mutate: undoMerge } = useUndoMerge();
  // Settling a page's last pair leaves it empty.
  if (skip > 0 && query.data?.pairs.length === 0 && !query.isPlaceholderData) {
    setSkip(skip - PAGE_SIZE);
  }

  function dismiss(pair: DuplicatePair): void {
    const action = { label: 'Deshacer', onClick: () => setDismissed({ pair, dismissed: false }) };
    setDismissed(
      { pair, dismissed: true },
      { onSuccess: () => toast.success('No volveremos a proponer este par', { action }) },
    );
  }

  function finishMerge({ id, is_moving }: MergeReply): void {
    setCompared(null);
    const action = { label: 'Deshacer', onClick: () => undoMerge(id) };
    if (is_moving) toast.info('Fusión en marcha: los leads irán pasando a la empresa que queda');
    else toast.success('Fusión hecha', { action });
  }

  return (
    <Page>
      <PageHeader
        title="Posibles duplicados"
        description="Tienen algo en común, pero no lo bastante para unirlos sin preguntarte."
        back={{ to: '/dashboard/leads', label: 'Leads' }}
      />
      <QueryState
        query={query}
        errorTitle="Error cargando los duplicados"
        isEmpty={({ total }) => total === 0}
        empty={
          <Card>
            <EmptyState
              icon={CircleCheck}
              tone="success"
              title="Nada por revisar"
              description="Cuando dos leads o dos empresas se parezcan, los verás aquí."
            />
          </Card>
        }
      >
        {({ pairs, total }) => (
          <Stack>
            <Stack as="ul" gap={12} aria-label="Pares por revisar">
              {pairs.map((pair) => (
                <PairCard
                  key={pair.sides[0].id + pair.sides[1].id}
                  pair={pair}
                  onCompare={() => setCompared(pair)}
                  onDismiss={() => dismiss(pair)}
                />
              ))}
            </Stack>
            {total > PAGE_SIZE && (
              <Pager
                summary={`${formatPairCount(total)} pares por revisar`}
                hasPrevious={skip > 0}
                hasNext={skip + PAGE_SIZE < total}
                loading={query.isPlaceholderData}
                onPrevious={() => setSkip(skip - PAGE_SIZE)}
                onNext={() => setSkip(skip + PAGE_SIZE)}
              />
            )}
          </Stack>
        )}
      </QueryState>
      <MergeHistory />
      {compared && (
        <MergeDialog pair={compared} onMerged={finishMerge} onClose={() => setCompared(null)} />
      )}
      <LeadPanel neighbours={[]} />
    </Page>
  );
}
