import { randomBytes } from 'node:crypto';
import type { CompanyRole, InvitationDetails } from '@leadflow/contracts/accounts/account';
import type { Sql } from '@leadflow/contracts/database/sql';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { type KeyedRequest, runOnce } from '../../platform/http/idempotency';
import { brandedMail } from './branded-mail';
import { enqueueInvitationMail } from './invitation-mail';

export async function inviteMember(
  context: ServerContext,
  inviter: Caller,
  { email, role }: { email: string; role: CompanyRole },
  request: KeyedRequest,
): Promise<void> {
  const token = randomBytes(32).toString('base64url');
  const invite = async (sql: Sql): Promise<void> => {
    const [invitation] = await sql.query<{ id: string; company_name: string }>(
      `select private.invite_member(id, $2, $3, $4, $5) as id, name as company_name
       from public.companies where id = $1`,
      [inviter.companyId, inviter.userId, email, role, token],
    );
    if (!invitation) throw new HttpError(404, 'not_found', 'La empresa ya no existe.');
    const mail = brandedMail(email, {
      subject: 'Te han invitado a un equipo de LeadFlow AI',
      heading: 'Únete a tu equipo',
      paragraphs: [
        `${inviter.email} te invita a «${invitation.company_name}» con el rol de ${role}. Compartirás con el equipo sus búsquedas, sus leads y sus créditos.`,
      ],
      action: {
        label: 'Aceptar la invitación',
        url: `${context.settings.siteUrl}/?token=${token}&type=invitation`,
      },
      footnote: 'La invitación caduca en 7 días. Si no la esperabas, ignora este mensaje.',
    });
    const ids = { companyId: inviter.companyId, invitationId: invitation.id };
    await enqueueInvitationMail(context, sql, ids, mail);
  };
  await context.database.transaction((sql) => runOnce(sql, request, z.void(), () => invite(sql)));
}

interface Invitation extends InvitationDetails {
  /** An account with the invited address, whether or not it was ever confirmed. */
  account_id: string | null;
}

export async function readInvitation(context: ServerContext, token: string): Promise<Invitation> {
  const [invitation] = await context.database.query<Invitation>(
    `select invitation.email, invitation.role, companies.name as company_name,
       account.id as account_id, account.confirmed_at is not null as has_account
     from private.open_invitation($1) as invitation
     join public.companies on companies.id = invitation.company_id
     left join auth.users as account on account.email = invitation.email`,
    [token],
  );
  if (!invitation) throw new HttpError(404, 'not_found', 'La invitación ya no existe.');
  return invitation;
}

/** Creates a confirmed account inside the inviting company: the token proves the address. */
export async function signUpInvitee(
  context: ServerContext,
  { token, fullName, password }: { token: string; fullName: string; password: string },
): Promise<void> {
  const invitation = await readInvitation(context, token);
  if (invitation.has_account) {
    throw new HttpError(409, 'email_exists', 'Ya existe una cuenta con este correo electrónico.');
  }
  // Anyone can begin a sign-up with another's address. An unconfirmed one gives way to the proof.
  if (invitation.account_id) await context.auth.deleteUser(invitation.account_id);
  await context.auth.createUser({
    email: invitation.email,
    password,
    metadata: { full_name: fullName, invitation_token: token },
  });
}
