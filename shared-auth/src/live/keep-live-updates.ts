import { REALTIME_SUBSCRIBE_STATES, type RealtimeChannel } from '@supabase/supabase-js';
import type { LeadflowClient } from '../client/supabase';
import { accountStateAtom, store } from '../session/session-state';
import { createChangeCoalescer } from './change-coalescer';
import { liveStatusAtom } from './live-status';
import { refreshAllTables, refreshTables } from './table-changes';

const REJOIN_DELAY_MS = 3000;
const SESSION_CHECK_MS = 5000;

function wantedTopics(): string[] {
  const state = store.get(accountStateAtom);
  if (state.status !== 'ready') return [];
  return [`user:${state.account.user.id}`, `company:${state.account.company.id}`, 'platform'];
}

/** Keeps the signed-in user's private topics joined, and refetches what they say has changed. */
export function keepLiveUpdates(client: LeadflowClient): void {
  const channels = new Map<string, RealtimeChannel>();
  const joined = new Set<string>();
  const changes = createChangeCoalescer(refreshTables);
  // supabase-js hands back a channel that is still leaving, so joins and leaves take turns.
  let reconciliation = Promise.resolve();

  function onStatus(topic: string, status: REALTIME_SUBSCRIBE_STATES): void {
    if (status === REALTIME_SUBSCRIBE_STATES.SUBSCRIBED) {
      joined.add(topic);
      if (joined.size < wantedTopics().length) return;
      store.set(liveStatusAtom, 'connected');
      // Also on the first join: a row may have changed between its first read and now.
      void refreshAllTables();
      return;
    }
    joined.delete(topic);
    store.set(liveStatusAtom, 'reconnecting');
    // Our socket tells an ended session nothing: it only takes its topics away.
    if (client.realtime.isConnected()) changes.add('sessions');
    // The client rejoins by itself after an error, but not once the server has closed a topic.
    if (status === REALTIME_SUBSCRIBE_STATES.CLOSED) {
      channels.delete(topic);
      void refreshTables('company_members');
      setTimeout(scheduleReconciliation, REJOIN_DELAY_MS);
    }
  }

  function join(topic: string): void {
    const channel = client.channel(topic, { config: { private: true } });
    channels.set(topic, channel);
    channel
      .on<{ table: string }>('broadcast', { event: 'change' }, ({ payload }) => {
        changes.add(payload.table);
      })
      .subscribe((status) => {
        if (channels.get(topic) === channel) onStatus(topic, status);
      });
  }

  async function reconcile(): Promise<void> {
    for (const [topic, channel] of channels) {
      if (wantedTopics().includes(topic)) continue;
      channels.delete(topic);
      joined.delete(topic);
      await client.removeChannel(channel);
    }
    if (wantedTopics().length === 0) {
      changes.cancel();
      store.set(liveStatusAtom, 'idle');
      return;
    }
    if (wantedTopics().every((topic) => channels.has(topic))) return;
    if (store.get(liveStatusAtom) === 'idle') store.set(liveStatusAtom, 'connecting');
    await client.realtime.setAuth();
    for (const topic of wantedTopics()) if (!channels.has(topic)) join(topic);
  }

  function scheduleReconciliation(): void {
    reconciliation = reconciliation.then(reconcile, reconcile);
  }

  store.sub(accountStateAtom, scheduleReconciliation);
  // A preloaded account is ready before this client exists.
  scheduleReconciliation();
  // Without the socket, asking is the only way to learn that the session has ended.
  setInterval(() => {
    const isDeaf = ['connecting', 'reconnecting'].includes(store.get(liveStatusAtom));
    if (isDeaf && !document.hidden) changes.add('sessions');
  }, SESSION_CHECK_MS);
}
