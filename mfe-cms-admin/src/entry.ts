import type { RemoteEntry } from '@leadflow/contracts/remote-entry';

export const remote: RemoteEntry = {
  pages: {
    content: async () =>
      (await import(/* webpackChunkName: 'content' */ './content/content-page')).ContentPage,
    administration: async () =>
      (
        await import(
          /* webpackChunkName: 'administration' */ './administration/administration-page'
        )
      ).AdministrationPage,
  },
};
