import { atom, useAtomValue } from 'jotai';

export type LiveStatus = 'idle' | 'connecting' | 'connected' | 'reconnecting';

export const liveStatusAtom = atom<LiveStatus>('idle');
liveStatusAtom.debugLabel = 'liveStatus';

/** The state of the socket that brings live updates. */
export function useLiveStatus(): LiveStatus {
  return useAtomValue(liveStatusAtom);
}
