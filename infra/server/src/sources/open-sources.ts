import type { Criteria } from '@leadflow/contracts/criteria';
import type { SourceReport } from '@leadflow/contracts/search-receipt';
import type { OutsideSourceId } from '@leadflow/contracts/sources';

import type { ServerContext } from '../context';
import type { OutsideSource } from './source';

export interface SourceRequest {
  companyId: string;
  criteria: Criteria;
  /** The sources that the search names, if it names any. */
  only?: readonly OutsideSourceId[];
}

export interface OpenedSources {
  sources: OutsideSource[];
  skipped: SourceReport[];
}

export function openSources(
  _context: ServerContext,
  _request: SourceRequest,
): Promise<OpenedSources> {
  return Promise.resolve({ sources: [], skipped: [] });
}
