import type { Database } from '@leadflow/contracts/database/sql';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';

import { createStepper, type StepSizes } from '../../platform/queue/steps';

/** The ids of a filter's leads, read in steps. No edit makes it miss a lead or give one twice. */
export async function* leadIdPages(
  database: Database,
  { companyId, filter }: { companyId: string; filter: LeadFilter },
  sizes: StepSizes,
): AsyncGenerator<string[]> {
  const stepper = createStepper(database, sizes);
  let afterId: string | undefined;

  async function readPage(size: number): Promise<string[]> {
    const rows = await database.query<{ id: string }>(
      'select unnest(private.lead_ids_after($1, $2::jsonb, $3, $4)) as id',
      [companyId, filter, afterId ?? null, size],
    );
    afterId = rows[size - 1]?.id;
    return rows.map(({ id }) => id);
  }

  do {
    yield await stepper.run(readPage);
  } while (afterId !== undefined);
}
