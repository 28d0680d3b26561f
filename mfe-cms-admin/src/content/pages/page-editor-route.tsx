import { EmptyState, LinkButton } from '@leadflow/shared-ui';
import { QueryState } from '@leadflow/shared-ui/app';
import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';

import { CMS_PATHS } from '../cms-paths';
import { pageDraftsAtom } from '../unsaved-work';
import { PageConflict } from './page-conflict';
import type { CmsPage } from './page-draft';
import { PageEditor } from './page-editor';
import { usePages } from './page-queries';

export function PageEditorRoute(): ReactElement {
  const { pageId = '' } = useParams();
  const query = usePages();
  const draft = useAtomValue(pageDraftsAtom)[pageId];

  function drawEditor(pages: CmsPage[]): ReactElement {
    const page = pages.find(({ id }) => id === pageId);
    if (page) return <PageEditor key={page.id} page={page} />;
    if (draft) {
      const title = 'Otra persona eliminó esta página mientras la editabas';
      return <PageConflict pageId={pageId} draft={draft} title={title} />;
    }
    return (
      <EmptyState
        title="Esta página ya no existe"
        action={<LinkButton to={CMS_PATHS.pages}>Ver las páginas</LinkButton>}
      />
    );
  }

  return (
    <QueryState query={query} errorTitle="Error cargando CMS">
      {drawEditor}
    </QueryState>
  );
}
