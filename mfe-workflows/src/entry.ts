import type { RemoteEntry } from '@leadflow/contracts/remote-entry';

export const remote: RemoteEntry = {
  pages: {
    workflows: async () =>
      (await import(/* webpackChunkName: 'workflows' */ './workflows-page')).WorkflowsPage,
  },
};
