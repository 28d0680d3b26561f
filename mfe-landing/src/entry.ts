import type { RemoteEntry } from '@leadflow/contracts/remote-entry';

export const remote: RemoteEntry = {
  pages: {
    home: async () =>
      (await import(/* webpackChunkName: 'home' */ './home/landing-page')).LandingPage,
    'published-page': async () =>
      (await import(/* webpackChunkName: 'published-page' */ './pages/published-page'))
        .PublishedPage,
    preview: async () =>
      (await import(/* webpackChunkName: 'preview' */ './preview/preview-page')).PreviewPage,
  },
};
