import { AuthProvider } from '@leadflow/shared-auth';
import { UiProvider } from '@leadflow/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { type DataRouter, RouterProvider } from 'react-router-dom';

import { notify } from './chrome/notify';
import { type FirstPage, FirstPageContext } from './remotes/first-page';

export interface AppProps {
  router: DataRouter;
  firstPage: FirstPage | null;
  /** Goes above every page. */
  notice?: ReactNode;
}

/** The same tree in the browser and in the renderer, so that generated ids agree. */
export function App({ router, firstPage, notice }: AppProps): ReactElement {
  return (
    <UiProvider>
      <AuthProvider notify={notify}>
        {notice}
        <FirstPageContext value={firstPage}>
          <RouterProvider router={router} />
        </FirstPageContext>
      </AuthProvider>
    </UiProvider>
  );
}
