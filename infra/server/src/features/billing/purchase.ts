import type { Purchase, PurchaseOutcome } from '@leadflow/contracts/billing/billing';
import type { Row } from '@leadflow/contracts/database/tables';
import type Stripe from 'stripe';

import type { ServerContext } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import type { KeyedRequest } from '../../platform/http/idempotency';
import { placeOrder } from './place-order';
import { quotePlan } from './plan-quote';
import { openStripe, paymentMethod } from './stripe-client';
import { createCustomer, withStoredCustomer } from './stripe-customer';

type Order = Row<'orders'>;

/** For this long, `private.require_nothing_to_lose` keeps an invitation from deleting the buyer. */
const CHECKOUT_SECONDS = 3600;

function creditsPageUrl(context: ServerContext): string {
  return `${context.settings.siteUrl}/dashboard/creditos`;
}

/** Stripe's errors are English and may name our key, so they go to the log and not to the user. */
async function withStripe<Result>(
  context: ServerContext,
  work: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await openStripe(context));
  } catch (error) {
    if (error instanceof HttpError) throw error;
    context.log.error({ reason: String(error) }, 'Stripe request failed');
    throw new HttpError(
      502,
      'stripe_unavailable',
      'No pudimos conectar con la pasarela de pago. No se ha cobrado nada; intenta de nuevo.',
    );
  }
}

function checkoutParameters(order: Order, pageUrl: string): Stripe.Checkout.SessionCreateParams {
  const metadata = { order_id: order.id };
  const price = {
    currency: 'eur',
    unit_amount: Math.round(order.amount * 100),
    product_data: { name: `LeadFlow AI: ${order.description}` },
  };
  const common = {
    client_reference_id: order.id,
    metadata,
    locale: 'es' as const,
    expires_at: Math.floor(Date.parse(order.created_at) / 1000) + CHECKOUT_SECONDS,
    // Some accounts start with it on, and it refuses a product that has no tax code.
    managed_payments: { enabled: false },
    success_url: `${pageUrl}?pedido=${order.id}`,
    cancel_url: `${pageUrl}?pago=cancelado`,
  };
  if (order.kind === 'pack') {
    return {
      ...common,
      mode: 'payment',
      line_items: [{ quantity: 1, price_data: price }],
      payment_intent_data: { metadata },
      invoice_creation: { enabled: true },
    };
  }
  const interval = order.period === 'annual' ? 'year' : 'month';
  return {
    ...common,
    mode: 'subscription',
    line_items: [{ quantity: 1, price_data: { ...price, recurring: { interval } } }],
    subscription_data: { metadata },
  };
}

/** Records an order. Credits come later, from Stripe's webhook or an administrator's approval. */
export async function startPurchase(
  context: ServerContext,
  buyer: Caller,
  purchase: Purchase,
  request: KeyedRequest,
): Promise<PurchaseOutcome> {
  const method = paymentMethod(context);
  if (purchase.kind === 'plan') await quotePlan(context, buyer.companyId, purchase);

  const order = await placeOrder(context, buyer, purchase, request);
  if (method === 'manual') return { method, orderId: order.id };

  return withStripe(context, async (stripe) => {
    const openCheckout = (customer: string): Promise<Stripe.Checkout.Session> =>
      stripe.checkout.sessions.create(
        { ...checkoutParameters(order, creditsPageUrl(context)), customer },
        { idempotencyKey: `checkout-${order.id}-${customer}` },
      );
    const { url } =
      (await withStoredCustomer(context, buyer.companyId, openCheckout)) ??
      (await openCheckout(await createCustomer(context, stripe, buyer)));
    if (!url) throw new Error('The Checkout session has no address');
    return { method, orderId: order.id, checkoutUrl: url };
  });
}

export async function createPortalUrl(context: ServerContext, companyId: string): Promise<string> {
  const session = await withStripe(context, (stripe) =>
    withStoredCustomer(context, companyId, (customer) =>
      stripe.billingPortal.sessions.create({
        customer,
        locale: 'es',
        return_url: creditsPageUrl(context),
      }),
    ),
  );
  if (!session) {
    throw new HttpError(404, 'no_customer', 'Aún no has hecho ningún pago con tarjeta.');
  }
  return session.url;
}
