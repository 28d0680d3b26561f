import type { ServerContext } from '../../platform/context';
import { OutboundError } from '../../platform/outbound/outbound-error';
import { PermanentJobError } from '../../platform/queue/queue';
import {
  RateLimitedError,
  RejectedError,
  RevokedError,
  UnavailableError,
} from '../connections/integration-errors';
import { revokeIntegration } from '../connections/integration-store';
import { type AnyOpenDelivery, openAnyDelivery } from './open-delivery';
import {
  findDelivery,
  noteDeliveryProgress,
  settleDelivery,
  UNKNOWN_FATE,
} from './settle-delivery';

const INTERNAL_FAILURE = 'El envío falló por un error interno.';

/**
 * Runs one attempt for deliveries to one integration, and deals with those that it leaves
 * unsettled. It throws when the queue should try again, and returns the end of the pause when the
 * other side asked for one.
 */
export async function attemptDeliveries(
  context: ServerContext,
  deliveries: [AnyOpenDelivery, ...AnyOpenDelivery[]],
  attempt: () => Promise<void>,
): Promise<Date | null> {
  const { database } = context;
  try {
    await attempt();
    return null;
  } catch (error) {
    if (error instanceof RevokedError) {
      await revokeIntegration(context, deliveries[0].integration, error.message);
      let wasMended = false;
      for (const { delivery } of deliveries) {
        if (await openAnyDelivery(context, delivery.id)) wasMended = true;
      }
      if (wasMended) throw error;
      return null;
    }

    if (error instanceof RejectedError) {
      for (const { delivery } of deliveries) {
        await database.transaction((sql) =>
          settleDelivery(context, sql, delivery, { status: 'failed', detail: error.message }),
        );
      }
      return null;
    }

    if (error instanceof RateLimitedError) {
      const until = new Date(context.clock.now().getTime() + error.seconds * 1000);
      for (const { delivery } of deliveries) {
        await database.transaction((sql) =>
          noteDeliveryProgress(context, sql, delivery, {
            status: 'waiting',
            detail: error.message,
            until,
          }),
        );
      }
      return until;
    }

    const isExplained = error instanceof UnavailableError || error instanceof OutboundError;
    const detail = isExplained ? error.message : INTERNAL_FAILURE;
    for (const { delivery } of deliveries) {
      await database.transaction((sql) =>
        noteDeliveryProgress(context, sql, delivery, { status: 'running', detail }),
      );
    }
    const isForbidden = error instanceof OutboundError && error.reason === 'forbidden_address';
    throw isForbidden ? new PermanentJobError(error.message) : error;
  }
}

/** Fails what a dead-lettered job had not delivered, in a way that its return to the queue undoes. */
export async function giveUpDeliveries(
  context: ServerContext,
  deliveryIds: string[],
): Promise<void> {
  for (const deliveryId of deliveryIds) {
    await context.database.transaction(async (sql) => {
      const delivery = await findDelivery(sql, deliveryId);
      if (delivery?.status === 'sending') {
        await settleDelivery(context, sql, delivery, UNKNOWN_FATE);
      }
      if (delivery?.status !== 'pending') return;

      await settleDelivery(context, sql, delivery, {
        status: 'failed',
        detail: delivery.detail || INTERNAL_FAILURE,
        isDeadLettered: true,
      });
    });
  }
}
