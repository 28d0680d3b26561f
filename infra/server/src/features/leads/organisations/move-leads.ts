import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { HttpError } from '../../../platform/http/http-error';
import { sqlStep } from '../../../platform/queue/sql-step';
import { readMove, type Move } from './move-rows';
import { tellColleagues } from './settle';

/** More than this, and a job moves the rest. */
const MAX_MOVED_AT_ONCE = 100;

/** Any merge or undo could take apart the organisations whose leads are on their way. */
export async function requireNoMove(sql: Sql, companyId: string): Promise<void> {
  if (await readMove(sql, companyId)) {
    const message = 'Aún estamos moviendo los leads de una fusión. Espera a que termine.';
    throw new HttpError(409, 'merge_under_way', message);
  }
}

/** One step of the company's move, under `lockLeads`. False when none is left. */
export async function advanceMove(sql: Sql, companyId: string, size: number): Promise<boolean> {
  const move = await readMove(sql, companyId);
  if (!move) return false;
  if (await sqlStep(sql, 'private.advance_organisation_move', companyId)(size)) return true;
  await tellColleagues(sql, companyId, [move.from_id, move.to_id]);
  return false;
}

export async function startMove(sql: Sql, companyId: string, move: Move): Promise<void> {
  await typed(sql)
    .insertInto('private.organisation_moves')
    .values({ company_id: companyId, ...move })
    .execute();
  if (await advanceMove(sql, companyId, MAX_MOVED_AT_ONCE)) {
    await sql.query(`select private.enqueue('settle-leads', $1)`, [{ companyId }]);
  }
}
