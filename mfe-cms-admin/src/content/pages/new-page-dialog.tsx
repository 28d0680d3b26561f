import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { asRecord, asText, findProblems } from '../../content-fields/content-field';
import { PAGE_NAME_FIELDS } from '../../content-fields/page-fields';

import { CMS_PATHS } from '../cms-paths';
import { ValueEditor } from '../fields/value-editor';
import { toSlug } from './page-draft';
import { useCreatePage } from './page-queries';

export interface NewPageDialogProps {
  onClose: () => void;
}

export function NewPageDialog({ onClose }: NewPageDialogProps): ReactElement {
  const navigate = useNavigate();
  const create = useCreatePage();
  const [page, setPage] = useState({ title: '', slug: '' });
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const problems = findProblems(PAGE_NAME_FIELDS, page, 'page');

  /** The address follows the title until it is edited by hand. */
  function change(value: unknown): void {
    const title = asText(asRecord(value).title);
    const followsTitle = title !== page.title && page.slug === toSlug(page.title);
    setPage({ title, slug: followsTitle ? toSlug(title) : asText(asRecord(value).slug) });
  }

  function submit(): void {
    setWasSubmitted(true);
    if (Object.keys(problems).length > 0) return;
    create.mutate(page, { onSuccess: ({ id }) => void navigate(`${CMS_PATHS.pages}/${id}`) });
  }

  return (
    <FormDialog
      size="sm"
      title="Nueva página"
      description="Empieza como borrador: nadie más la verá hasta que la publiques."
      onClose={onClose}
      submitLabel="Crear página"
      isSaving={create.isPending}
      onSubmit={submit}
    >
      <ValueEditor
        field={PAGE_NAME_FIELDS}
        value={page}
        path="page"
        problems={wasSubmitted ? problems : {}}
        onChange={change}
      />
    </FormDialog>
  );
}
