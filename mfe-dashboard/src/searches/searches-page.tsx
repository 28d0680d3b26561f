import { usePermission } from '@leadflow/shared-auth';
import { Button, Card, Grid, Text } from '@leadflow/shared-ui';
import { Page, PageHeader } from '@leadflow/shared-ui/app';
import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { GuideLink } from '../help/guide-link';
import { UploadDialog } from '../uploads/upload-dialog';
import { UploadList } from '../uploads/upload-list';
import { SearchForm } from './form/search-form';
import { useSearchForm } from './form/use-search-form';
import { SearchHistory } from './history/search-history';
import { SearchPanel } from './history/search-panel';
import { SavedIcps } from './saved/saved-icps';
import { SEARCH_PARAMETER } from './search';
import { useStatusToasts } from './use-status-toasts';

const UPLOAD_PARAMETER = 'subir';
const SEARCH_FILES = ['directory', 'exclusion'] as const;

export function SearchesPage(): ReactElement {
  const canWrite = usePermission('write');
  const form = useSearchForm();
  const [parameters, setParameters] = useSearchParams();
  const openId = parameters.get(SEARCH_PARAMETER);
  const upload = parameters.get(UPLOAD_PARAMETER);
  const openUpload = (): void => setParameters({ [UPLOAD_PARAMETER]: 'directorio' });
  const closeOverlay = (): void => setParameters({}, { replace: true });
  useStatusToasts();

  return (
    <Page>
      <PageHeader
        title="Gestión de Búsquedas"
        description="Describe a tu cliente ideal y recibe los leads que mejor encajan."
        actions={
          <>
            <GuideLink guide="busquedas" />
            {canWrite && (
              <Button icon={Upload} onClick={openUpload}>
                Subir directorio
              </Button>
            )}
          </>
        }
      />
      <SearchForm form={form} onUpload={openUpload} />
      <SearchHistory openId={openId} onOpen={(id) => setParameters({ [SEARCH_PARAMETER]: id })} />
      <Grid min={360}>
        <Card title="Directorios y listas de exclusión">
          <UploadList
            purposes={SEARCH_FILES}
            empty={
              <Text tone="muted">
                Sube un directorio para buscar en él, o una lista de clientes para dejarlos fuera.
              </Text>
            }
          />
        </Card>
        <SavedIcps onLoad={form.load} />
      </Grid>

      {openId !== null && <SearchPanel id={openId} onClose={closeOverlay} />}
      <UploadDialog
        open={upload !== null && canWrite}
        onClose={closeOverlay}
        purpose="directory"
        shared={upload === 'compartido'}
      />
    </Page>
  );
}
