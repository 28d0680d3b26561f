import type { ServerContext } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { brandedMail } from './branded-mail';

/** Sends once per user. The address, the name and the credits are the stored ones. */
export function sendWelcomeMail(context: ServerContext, caller: Caller): Promise<boolean> {
  return context.database.transaction(async (sql) => {
    const [user] = await sql.query<{ full_name: string; credits: number }>(
      `with welcomed as (
         insert into private.welcomed_users values ($1) on conflict do nothing returning user_id
       )
       select full_name, private.credit_balance(company_id) as credits
       from public.users join welcomed on welcomed.user_id = users.id`,
      [caller.userId],
    );
    if (!user) return false;

    const mail = brandedMail(caller.email, {
      subject: '¡Bienvenido a LeadFlow AI!',
      heading: user.full_name ? `Hola, ${user.full_name}` : 'Hola',
      paragraphs: [
        `Tu cuenta está lista y tienes ${user.credits} créditos. Cada crédito es un lead nuevo con correo o teléfono; los que no tienen contacto, los duplicados y las exportaciones no cuestan nada.`,
        'Describe a tu cliente ideal con tus palabras, por ejemplo «empresas de software en Antioquia», y recibe una lista puntuada.',
      ],
      action: {
        label: 'Crear mi primera búsqueda',
        url: `${context.settings.siteUrl}/dashboard/busquedas`,
      },
      footnote: 'Recibes este mensaje porque acabas de activar tu cuenta de LeadFlow AI.',
    });
    await context.mailer.enqueue(caller.companyId, mail, sql);
    return true;
  });
}
