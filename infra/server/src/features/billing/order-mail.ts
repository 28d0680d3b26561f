import { z } from 'zod';

import { defineQueue } from '../../platform/queue/queue';
import { brandedMail } from '../accounts/branded-mail';

const EUROS = new Intl.NumberFormat('es', {
  style: 'currency',
  currency: 'EUR',
  useGrouping: true,
});
const NO_INSTRUCTIONS =
  'La plataforma aún no ha publicado cómo pagar. Te escribiremos en cuanto lo haga.';

interface PendingOrder {
  company_id: string;
  email: string;
  description: string;
  amount: number;
  reference: string;
  payment_instructions: string;
}

/** Tells the buyer of a manual order how to pay it, as long as it is still pending. */
export const mailOrderQueue = defineQueue({
  name: 'mail-order',
  schema: z.object({ orderId: z.uuid() }),
  async handle(context, { orderId }) {
    const [order] = await context.database.query<PendingOrder>(
      `select users.company_id, users.email, description, amount, reference, payment_instructions
       from public.orders
       join public.users on users.id = orders.user_id and users.company_id = orders.company_id
       cross join public.billing_settings
       where orders.id = $1 and status = 'pending'`,
      [orderId],
    );
    if (!order) return;

    const instructions = order.payment_instructions || NO_INSTRUCTIONS;
    await context.mailer.enqueue(
      order.company_id,
      brandedMail(order.email, {
        subject: `Cómo pagar tu pedido ${order.reference}`,
        heading: 'Recibimos tu pedido',
        paragraphs: [
          `${order.description}, por ${EUROS.format(order.amount)}. Al pagar, indica la referencia ${order.reference}.`,
          ...instructions.split(/\s*\n\s*/),
        ],
        action: {
          label: 'Ver mi pedido',
          url: `${context.settings.siteUrl}/dashboard/creditos/comprar`,
        },
        footnote: 'Un administrador de la plataforma aprobará el pedido al recibir el pago.',
      }),
    );
  },
});
