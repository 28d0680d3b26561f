import { SAME_PLAN, type Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import type { Entrant } from './grouping';
import type { Member } from './member-rows';

/** The leads of a merge of organisations, or of its undo, on their way. A company has one at most. */
export interface Move {
  from_id: string;
  to_id: string;
  is_undo: boolean;
}

export function readMove(sql: Sql, companyId: string): Promise<Move | undefined> {
  return typed(sql)
    .selectFrom('private.organisation_moves')
    .select(['from_id', 'to_id', 'is_undo'])
    .where('company_id', '=', companyId)
    .executeTakeFirst();
}

/**
 * Moves ahead of their turn the entrants that a move has yet to reach, so that what they say is
 * heard where they end up. Undefined when there is none.
 */
export async function moveEarly<Lead extends Member>(
  sql: Sql,
  companyId: string,
  entrants: readonly Entrant<Lead>[],
): Promise<Entrant<Lead>[] | undefined> {
  const ids = entrants.flatMap(({ lead, organisationId }) => (organisationId ? lead.id : []));
  if (ids.length === 0) return undefined;
  const moved = await sql.query<{ id: string; organisation_id: string }>(
    `${SAME_PLAN} select id, organisation_id from private.move_leads($1, private.text_array($2)::uuid[])`,
    [companyId, ids],
  );
  if (moved.length === 0) return undefined;

  const homes = new Map(moved.map(({ id, organisation_id }) => [id, organisation_id]));
  return entrants.map((entrant) => ({
    ...entrant,
    organisationId: homes.get(entrant.lead.id) ?? entrant.organisationId,
  }));
}
