import { Alert, Button, Row, Stack } from '@leadflow/shared-ui';
import { useSetAtom } from 'jotai';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

import { CMS_PATHS } from '../cms-paths';
import { pageDraftsAtom, without } from '../unsaved-work';
import { type PageDraft, toCopy } from './page-draft';
import { useCreatePage, usePages } from './page-queries';

export interface PageConflictProps {
  pageId: string;
  draft: PageDraft;
  title: string;
}

/** Pages have no history, so the way to lose nobody's work is to keep both. */
export function PageConflict({ pageId, draft, title }: PageConflictProps): ReactElement {
  const navigate = useNavigate();
  const pages = usePages().data ?? [];
  const create = useCreatePage();
  const setDrafts = useSetAtom(pageDraftsAtom);
  const discard = (): void => setDrafts((current) => without(current, pageId));

  function saveCopy(): void {
    const takenSlugs = pages.map(({ slug }) => slug);
    create.mutate(toCopy(draft, takenSlugs), {
      onSuccess({ id }) {
        void navigate(`${CMS_PATHS.pages}/${id}`);
        discard();
      },
    });
  }

  return (
    <Alert tone="warning" title={title}>
      <Stack gap={10}>
        Tus cambios siguen aquí. Guárdalos como un borrador aparte para no perder nada.
        <Row>
          <Button size="sm" loading={create.isPending} onClick={saveCopy}>
            Guardar como copia
          </Button>
          <Button size="sm" onClick={discard}>
            Descartar mis cambios
          </Button>
        </Row>
      </Stack>
    </Alert>
  );
}
