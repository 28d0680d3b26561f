import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';

import { ExistingWorkflowPage, NewWorkflowPage } from './builder/builder-pages';
import { OverviewPage } from './overview-page';
import { WORKFLOWS_PATH } from './paths';

export function WorkflowsPage(): ReactElement {
  return (
    <Routes>
      <Route index element={<OverviewPage />} />
      <Route path="nuevo" element={<NewWorkflowPage />} />
      <Route path=":workflowId" element={<ExistingWorkflowPage />} />
      <Route path="*" element={<Navigate to={WORKFLOWS_PATH} replace />} />
    </Routes>
  );
}
