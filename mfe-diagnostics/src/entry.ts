import type { RemoteEntry } from '@leadflow/contracts/remote-entry';

export const remote: RemoteEntry = {
  pages: {
    dlq: async () =>
      (await import(/* webpackChunkName: 'dlq' */ './dead-letters/dead-letters-page'))
        .DeadLettersPage,
  },
};
