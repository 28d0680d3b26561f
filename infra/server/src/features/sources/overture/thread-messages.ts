import type { LeadRecord } from '@leadflow/prospecting/record/lead-record';

import type { CoreSettings } from '../../../platform/settings';
import type { MatchPage, MatchRequest } from './find-matches';
import type { NamesakeRequest } from './find-namesakes';
import type { CatalogueOptions } from './open-catalogue';
import type { OvertureFailure } from './overture-error';

export interface OvertureTasks {
  check: { request: null; result: null };
  findMatches: { request: MatchRequest; result: MatchPage };
  findNamesakes: { request: NamesakeRequest; result: LeadRecord[] };
}

export type TaskName = keyof OvertureTasks;

export interface ThreadSetup extends Omit<CatalogueOptions, 'outbound'> {
  guard: Pick<CoreSettings, 'offline' | 'allowPrivateAddresses'>;
}

export interface TaskCall<Name extends TaskName = TaskName> {
  name: Name;
  companyId: string | null;
  request: OvertureTasks[Name]['request'];
  setup: ThreadSetup;
}

export type TaskReply<Name extends TaskName = TaskName> =
  { result: OvertureTasks[Name]['result'] } | { failure: OvertureFailure; detail: string };
