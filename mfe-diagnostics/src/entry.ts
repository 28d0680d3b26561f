import type { RemoteEntry } from '@leadflow/contracts/remote-entry';

export const remote: RemoteEntry = {
  pages: {
    dlq: async () =>
      (await import(/* webpackChunkName: 'dlq' */ './dead-letters/dead-letters-page'))
        .DeadLettersPage,
    monitor: async () =>
      (await import(/* webpackChunkName: 'monitor' */ './monitor/monitor-page')).MonitorPage,
    settings: async () =>
      (await import(/* webpackChunkName: 'settings' */ './settings/settings-page')).SettingsPage,
    'stage-test': async () =>
      (await import(/* webpackChunkName: 'stage-test' */ './checks/stage-test-page')).StageTestPage,
    components: async () =>
      (await import(/* webpackChunkName: 'components' */ './checks/components-page'))
        .ComponentsPage,
    journey: async () =>
      (await import(/* webpackChunkName: 'journey' */ './checks/journey-page')).JourneyPage,
    readiness: async () =>
      (await import(/* webpackChunkName: 'readiness' */ './checks/readiness-page')).ReadinessPage,
    history: async () =>
      (await import(/* webpackChunkName: 'history' */ './checks/history-page')).HistoryPage,
  },
};
