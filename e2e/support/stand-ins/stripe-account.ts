import { randomUUID } from 'node:crypto';

export interface StripeEvent {
  type: string;
  data: { object: object };
}

interface Payment {
  id: string;
  status: string;
  metadata: Record<string, string | null>;
  latest_charge: { amount: number; amount_refunded: number; disputed: boolean };
}

interface Subscription {
  id: string;
  status: string;
  metadata: Record<string, string | null>;
  start_date: number;
  cancel_at: null;
  cancel_at_period_end: boolean;
}

const newId = (prefix: string) => `${prefix}_${randomUUID()}`;
const event = (type: string, object: object): StripeEvent => ({ type, data: { object } });
const invoiceOf = (subscription: string) => ({
  parent: { subscription_details: { subscription } },
});

function addMonths(seconds: number, months: number) {
  const date = new Date(seconds * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() / 1000;
}

function find<Value>(objects: Map<string, Value>, id: string) {
  const found = objects.get(id);
  if (!found) throw new Error(`The Stripe stand-in has no ${id}`);
  return found;
}

/** What Stripe stores. Each action returns the events it would send, for the test to deliver. */
export function createStripeAccount() {
  const checkouts = new Map<string, URLSearchParams>();
  const payments = new Map<string, Payment>();
  const subscriptions = new Map<string, Subscription>();
  /** By subscription, where its latest paid invoice ends. */
  const paidUntil = new Map<string, number>();
  /** By the payment that settled each. */
  const invoices = new Map<string, object>();

  function openCheckout(parameters: URLSearchParams) {
    const id = newId('cs');
    checkouts.set(id, parameters);
    return id;
  }

  function pay(checkoutId: string, { daysAgo = 0, paymentStatus = 'succeeded' } = {}) {
    const checkout = find(checkouts, checkoutId);
    const amount = Number(checkout.get('line_items[0][price_data][unit_amount]'));
    const payment: Payment = {
      id: newId('pi'),
      status: paymentStatus,
      metadata: { order_id: checkout.get('payment_intent_data[metadata][order_id]') },
      latest_charge: { amount, amount_refunded: 0, disputed: false },
    };
    payments.set(payment.id, payment);
    if (checkout.get('mode') === 'payment') {
      const events = [event('checkout.session.completed', { payment_intent: payment.id })];
      return { payment, subscriptionId: '', events };
    }

    const id = newId('sub');
    const start = Math.floor(Date.now() / 1000) - daysAgo * 86_400;
    const isYearly = checkout.get('line_items[0][price_data][recurring][interval]') === 'year';
    subscriptions.set(id, {
      id,
      status: 'active',
      metadata: { order_id: checkout.get('subscription_data[metadata][order_id]') },
      start_date: start,
      cancel_at: null,
      cancel_at_period_end: false,
    });
    paidUntil.set(id, addMonths(start, isYearly ? 12 : 1));
    invoices.set(payment.id, invoiceOf(id));
    const events = [
      event('checkout.session.completed', { subscription: id }),
      event('invoice.paid', invoiceOf(id)),
      event('customer.subscription.updated', { id }),
    ];
    return { payment, subscriptionId: id, events };
  }

  function change(id: string, changes: Partial<Subscription>) {
    const subscription = Object.assign(find(subscriptions, id), changes);
    const action = subscription.status === 'canceled' ? 'deleted' : 'updated';
    return event(`customer.subscription.${action}`, subscription);
  }

  /** Bills a monthly subscription's second month. */
  function billSecondMonth(id: string, outcome: 'paid' | 'payment_failed') {
    change(id, { status: outcome === 'paid' ? 'active' : 'past_due' });
    if (outcome === 'paid') paidUntil.set(id, addMonths(find(subscriptions, id).start_date, 2));
    return event(`invoice.${outcome}`, invoiceOf(id));
  }

  function refund(payment: Payment, cents: number) {
    payment.latest_charge.amount_refunded += cents;
    return event('charge.refunded', { payment_intent: payment.id });
  }

  function dispute(payment: Payment) {
    payment.latest_charge.disputed = true;
    return event('charge.dispute.created', { payment_intent: payment.id });
  }

  const stored = { checkouts, payments, subscriptions, paidUntil, invoices };
  return { ...stored, openCheckout, pay, change, billSecondMonth, refund, dispute };
}
