import type { DuplicatePair, MergeReply, MergeSide } from '@leadflow/contracts/leads/duplicates';
import { type Mergeable, mergeChoices } from '@leadflow/contracts/leads/merge-choices';
import { errorMessage } from '@leadflow/shared-auth';
import { Alert, Button, Stack } from '@leadflow/shared-ui';
import { QueryState } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';

import { fetchLead } from '../leads/panel/panel-queries';
import { fetchOrganisation } from '../organisations/organisation-queries';
import { useMerge } from './duplicate-queries';
import { MergeTable } from './merge-table';

const TEXTS = {
  lead: {
    title: 'Fusionar leads',
    description:
      'Elige qué dato se queda. Las notas, tareas, etiquetas, envíos y enlaces con tu CRM de los dos se conservan, y podrás deshacerlo.',
  },
  organisation: {
    title: 'Fusionar empresas',
    description:
      'Elige qué dato se queda. Los leads de las dos pasan a ser de una sola empresa, y podrás deshacerlo.',
  },
};

type Records = Record<MergeSide, Mergeable>;

export interface MergeDialogProps {
  pair: DuplicatePair;
  onMerged: (reply: MergeReply) => void;
  onClose: () => void;
}

export function MergeDialog({ pair, onMerged, onClose }: MergeDialogProps): ReactElement {
  const {
    kind,
    sides: [one, other],
  } = pair;
  // The older stays, since it is the one that links and other systems are likelier to know.
  const isInOrder = Date.parse(one.created_at) <= Date.parse(other.created_at);
  const [kept_id, absorbed_id] = isInOrder ? [one.id, other.id] : [other.id, one.id];
  const [chosen, setChosen] = useState<Partial<Record<string, MergeSide>>>({});
  const merge = useMerge();

  const query = useQuery({
    queryKey: ['merge-sides', kept_id, absorbed_id],
    async queryFn(): Promise<Records | null> {
      const load = kind === 'lead' ? fetchLead : fetchOrganisation;
      const [kept, absorbed] = await Promise.all([load(kept_id), load(absorbed_id)]);
      return kept && absorbed && { kept, absorbed };
    },
    gcTime: 0,
    meta: { tables: merge.isPending ? [] : ['leads', 'organisations'] },
  });

  function submit({ kept, absorbed }: Records): void {
    // What was on screen is sent whole, proposals included.
    const shown = mergeChoices(kept, absorbed).flatMap(({ key, proposal }) =>
      proposal ? [[key, chosen[key] ?? proposal] as const] : [],
    );
    merge.mutate(
      { kind, kept_id, absorbed_id, sides: Object.fromEntries(shown) },
      { onSuccess: onMerged },
    );
  }

  return (
    <Dialog
      open
      size="lg"
      {...TEXTS[kind]}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancelar</Button>
          <Button
            variant="primary"
            disabled={!query.data}
            loading={merge.isPending}
            onClick={() => query.data && submit(query.data)}
          >
            Fusionar
          </Button>
        </>
      }
    >
      <Stack>
        <QueryState query={query} errorTitle="Error cargando los datos">
          {(records) =>
            records ? (
              <MergeTable
                records={records}
                sides={chosen}
                onChoose={(key, side) => setChosen({ ...chosen, [key]: side })}
              />
            ) : (
              <Alert>Uno de los dos ya no existe: alguien lo ha fusionado o eliminado.</Alert>
            )
          }
        </QueryState>
        {merge.isError && <Alert tone="danger">{errorMessage(merge.error)}</Alert>}
      </Stack>
    </Dialog>
  );
}
