import { SOURCE_DESCRIPTORS, type SourceDescriptor } from './descriptors';

export type OutsideSourceId = keyof typeof SOURCE_DESCRIPTORS;

/** The sources that need a company's key. */
export type KeyProvider = {
  [Id in OutsideSourceId]: (typeof SOURCE_DESCRIPTORS)[Id] extends { key: object } ? Id : never;
}[OutsideSourceId];

export const OUTSIDE_SOURCES: Record<OutsideSourceId, SourceDescriptor> = SOURCE_DESCRIPTORS;

export const OUTSIDE_SOURCE_IDS = Object.keys(SOURCE_DESCRIPTORS) as OutsideSourceId[];

export const OUTSIDE_SOURCE_NAMES = Object.fromEntries(
  OUTSIDE_SOURCE_IDS.map((id) => [id, OUTSIDE_SOURCES[id].name]),
) as Record<OutsideSourceId, string>;

export function isKeyProvider(id: OutsideSourceId): id is KeyProvider {
  return OUTSIDE_SOURCES[id].key !== undefined;
}

export function sourcesOfKind(kind: SourceDescriptor['kind']): OutsideSourceId[] {
  return OUTSIDE_SOURCE_IDS.filter((id) => OUTSIDE_SOURCES[id].kind === kind);
}

export const KEY_PROVIDERS = [...sourcesOfKind('provider'), ...sourcesOfKind('registry')].filter(
  isKeyProvider,
);

/** `degraded`: it answers, but a rate limit or a spent quota holds it back. */
export type SourceHealth = 'online' | 'degraded' | 'offline';

export interface SourceState {
  id: OutsideSourceId;
  name: string;
  /** `unconfigured`: the company has no key for it. `disabled`: the operator turned it off. */
  status: SourceHealth | 'unconfigured' | 'disabled';
  /** Why it is not online, in Spanish. */
  detail: string | null;
  checked_at: string | null;
}

/** The reply of `GET /functions/v1/source-status`. */
export interface SourceStatus {
  /** Over the sources in use: all online, all offline, or between. `unknown` when none is in use. */
  status: SourceHealth | 'unknown';
  sources: SourceState[];
  /** False when the operator has turned off the reading of leads' own sites. */
  reads_websites: boolean;
}
