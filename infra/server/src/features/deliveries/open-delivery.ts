import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../platform/context';
import { findIntegration, type StoredIntegration } from '../connections/integration-store';
import { type Lead, readLeads } from '../leads/store/read-leads';
import { type AskingRun, ERASED_STEP_DETAIL, isErasedStep, type LockedRun } from './asking-run';
import {
  type Delivery,
  findDelivery,
  lockRunOf,
  noteDeliveryProgress,
  settleDelivery,
  UNKNOWN_FATE,
} from './settle-delivery';

export interface AnyOpenDelivery {
  delivery: Delivery;
  lead: Lead | null;
  integration: StoredIntegration;
  /** Null when a person sent it by hand, and for an event. */
  run: AskingRun | null;
}

export interface OpenDelivery extends AnyOpenDelivery {
  lead: Lead;
}

async function setStatus(sql: Sql, delivery: Delivery, status: 'pending' | 'held'): Promise<void> {
  await typed(sql)
    .updateTable('integration_deliveries')
    .set({ status, is_dead_lettered: false, finished_at: null })
    .where('id', '=', delivery.id)
    .execute();
}

async function hold(
  context: ServerContext,
  sql: Sql,
  delivery: Delivery,
  detail: string,
): Promise<null> {
  await setStatus(sql, delivery, 'held');
  await noteDeliveryProgress(context, sql, delivery, { status: 'waiting', detail });
  return null;
}

/** The share lock makes a reconnection wait for this hold, so that it releases it. */
async function isStillRevoked(sql: Sql, { id, status }: StoredIntegration): Promise<boolean> {
  if (status !== 'revoked') return false;
  const revoked = await typed(sql)
    .selectFrom('integrations')
    .select('id')
    .where('id', '=', id)
    .where('status', '=', 'revoked')
    .forShare()
    .execute();
  return revoked.length > 0;
}

async function checkDelivery(
  context: ServerContext,
  sql: Sql,
  delivery: Delivery,
  run: LockedRun | null,
): Promise<AnyOpenDelivery | null> {
  const skip = async (detail: string): Promise<null> => {
    await settleDelivery(context, sql, delivery, { status: 'skipped', detail });
    return null;
  };

  const clearance = await run?.clearToProceed();
  if (clearance?.state === 'held') return hold(context, sql, delivery, clearance.reason);
  if (clearance?.state === 'over') return skip('El lead salió del workflow.');
  if (isErasedStep(run?.asking.action)) return skip(ERASED_STEP_DETAIL);

  const { company_id, lead_id } = delivery;
  let lead = clearance?.state === 'clear' ? clearance.lead : null;
  if (!lead && lead_id !== null) {
    lead = (await readLeads(sql, company_id, [lead_id]))[0] ?? null;
    if (!lead) return null;
  }
  if (lead?.is_suppressed) return skip('El lead está en tu lista de supresión.');

  const integration = await findIntegration(sql, company_id, { id: delivery.integration_id });
  if (!integration) return skip('La integración se desconectó.');
  if (await isStillRevoked(sql, integration)) {
    return hold(context, sql, delivery, `Espera a que se vuelva a conectar ${integration.name}.`);
  }
  return { delivery, lead, integration, run: run?.asking ?? null };
}

/**
 * The gate before every attempt. Null means that there is nothing to send: the delivery has
 * ended, or ends or is held here. One that was dead-lettered opens again, with its run.
 */
export async function openAnyDelivery(
  context: ServerContext,
  deliveryId: string,
): Promise<AnyOpenDelivery | null> {
  return context.database.transaction(async (sql) => {
    const seen = await findDelivery(sql, deliveryId);
    const run = seen && (await lockRunOf(context, sql, seen));
    const delivery = await typed(sql)
      .selectFrom('integration_deliveries')
      .selectAll()
      .where('id', '=', deliveryId)
      .$narrowType<Pick<Delivery, 'provider'>>()
      .forUpdate()
      .executeTakeFirst();
    if (!delivery) return null;

    if (delivery.status === 'sending') {
      await settleDelivery(context, sql, delivery, UNKNOWN_FATE);
      return null;
    }
    if (delivery.status === 'pending') return checkDelivery(context, sql, delivery, run);
    if (!delivery.is_dead_lettered) return null;

    await setStatus(sql, delivery, 'pending');
    await run?.reviveAt(delivery.step_position);
    return checkDelivery(context, sql, delivery, run);
  });
}

/** The same gate for mail and CRMs, whose deliveries always have a lead. */
export async function openDelivery(
  context: ServerContext,
  deliveryId: string,
): Promise<OpenDelivery | null> {
  const open = await openAnyDelivery(context, deliveryId);
  return open?.lead ? { ...open, lead: open.lead } : null;
}
