import type { RemoteEntry } from '@leadflow/contracts/remote-entry';

export const remote: RemoteEntry = {
  pages: {
    home: async () => (await import(/* webpackChunkName: 'home' */ './home/home-page')).HomePage,
    searches: async () =>
      (await import(/* webpackChunkName: 'searches' */ './searches/searches-page')).SearchesPage,
    leads: async () =>
      (await import(/* webpackChunkName: 'leads' */ './leads/leads-page')).LeadsPage,
    analytics: async () =>
      (await import(/* webpackChunkName: 'analytics' */ './analytics/analytics-page'))
        .AnalyticsPage,
    integrations: async () =>
      (await import(/* webpackChunkName: 'integrations' */ './integrations/integrations-page'))
        .IntegrationsPage,
    credits: async () =>
      (await import(/* webpackChunkName: 'credits' */ './credits/credits-page')).CreditsPage,
    settings: async () =>
      (await import(/* webpackChunkName: 'settings' */ './settings/settings-page')).SettingsPage,
    health: async () =>
      (await import(/* webpackChunkName: 'health' */ './health/health-page')).HealthPage,
    help: async () => (await import(/* webpackChunkName: 'help' */ './help/help-page')).HelpPage,
  },
};
