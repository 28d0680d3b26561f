import { DEFAULT_FIELD_MAPPINGS } from '@leadflow/contracts/connections/crm-fields';
import {
  type Integration,
  type IntegrationProvider,
  isCrmProvider,
  PROVIDER_NAMES,
} from '@leadflow/contracts/connections/integrations';
import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { type Notice, notifyManagers } from '../accounts/notify-managers';
import { releaseDeliveries } from './resume-deliveries';

export interface StoredIntegration extends Integration {
  company_id: string;
  account_id: string;
  sealed: string;
}

const jsonColumnsSchema = z.object({
  settings: z.record(z.string(), z.unknown()),
  field_mapping: z.record(z.string(), z.string()),
});

const secretsSchema = z.object({
  /** A key, a password, or the value of a webhook's fixed header. */
  secret: z.string().optional(),
  signingSecret: z.string().optional(),
});

export type IntegrationSecrets = z.infer<typeof secretsSchema>;

export interface IntegrationToSave extends IntegrationSecrets {
  companyId: string;
  provider: IntegrationProvider;
  /** Names the webhook to change. Of every other provider a company has one. */
  id?: string;
  /** The member whose own mailbox it is. */
  userId?: string | null;
  name?: string;
  settings?: object;
  accountId?: string;
}

export async function findIntegration(
  sql: Sql,
  companyId: string,
  which: { id: string | null } | { provider: IntegrationProvider; userId?: string | null },
): Promise<StoredIntegration | null> {
  const integration = await typed(sql)
    .selectFrom('integrations')
    .innerJoin('private.integration_secrets', 'integration_id', 'id')
    .selectAll('integrations')
    .select('sealed')
    .$narrowType<Pick<Integration, 'provider'>>()
    .where('company_id', '=', companyId)
    .where((eb) =>
      'id' in which
        ? eb('id', '=', which.id)
        : eb.and({ provider: which.provider, user_id: which.userId ?? null }),
    )
    .executeTakeFirst();
  return integration ? { ...integration, ...jsonColumnsSchema.parse(integration) } : null;
}

export function openSecrets(
  context: ServerContext,
  { sealed, provider, company_id }: Pick<StoredIntegration, 'sealed' | 'provider' | 'company_id'>,
): IntegrationSecrets {
  return secretsSchema.parse(JSON.parse(context.secrets.open(sealed, `${provider}:${company_id}`)));
}

export function sealSecrets(
  context: ServerContext,
  { provider, company_id }: Pick<StoredIntegration, 'provider' | 'company_id'>,
  secrets: IntegrationSecrets,
): string {
  return context.secrets.seal(JSON.stringify(secrets), `${provider}:${company_id}`);
}

/** Stores credentials that have passed their test, in the transaction `sql`. Returns the integration's id. */
export async function saveIntegration(
  context: ServerContext,
  sql: Sql,
  { companyId, provider, secret, signingSecret, ...integration }: IntegrationToSave,
): Promise<string> {
  const sealed = sealSecrets(
    context,
    { provider, company_id: companyId },
    { secret, signingSecret },
  );
  const userId = integration.userId ?? null;
  const companyIdentity = `(company_id, provider) where provider <> 'webhook' and user_id is null`;
  const ownIdentity = userId ? '(user_id) where user_id is not null' : companyIdentity;
  const identity = provider === 'webhook' ? '(id)' : ownIdentity;

  const [saved] = await sql.query<{ id: string }>(
    `with saved as (
         insert into public.integrations as integration
           (id, company_id, provider, name, settings, field_mapping, account_id, checked_at, user_id)
         values (coalesce($1, gen_random_uuid()), $2, $3, $4, $5::jsonb, $6::jsonb, $7, $8, $10)
         on conflict ${identity} do update
         set name = $4, settings = $5::jsonb, account_id = $7, checked_at = $8,
             status = 'connected', last_error = null, replies_error = null
         where integration.company_id = $2
         returning id
       )
       insert into private.integration_secrets (integration_id, sealed) select id, $9 from saved
       on conflict (integration_id) do update set sealed = $9
       returning integration_id as id`,
    [
      integration.id ?? null,
      companyId,
      provider,
      integration.name ?? PROVIDER_NAMES[provider],
      integration.settings ?? {},
      isCrmProvider(provider) ? DEFAULT_FIELD_MAPPINGS[provider] : {},
      integration.accountId ?? '',
      context.clock.now(),
      sealed,
      userId,
    ],
  );
  if (!saved) throw new Error('La integración pertenece a otra empresa.');
  await releaseDeliveries(sql, saved.id);
  return saved.id;
}

/** Tells those who can mend an integration: the member whose mailbox it is, or else the managers. */
export async function notifyKeepers(
  sql: Sql,
  { company_id, user_id, provider }: Pick<StoredIntegration, 'company_id' | 'user_id' | 'provider'>,
  notice: Omit<Notice, 'link'>,
): Promise<void> {
  const link = `/dashboard/integraciones${provider === 'smtp' ? '?tab=buzones' : ''}`;
  if (!user_id) return notifyManagers(sql, company_id, { ...notice, link });
  await typed(sql)
    .insertInto('notifications')
    .values({ user_id, ...notice, link })
    .execute();
}

/** Stops using an integration until a person mends it, and tells those who can, once. */
export async function revokeIntegration(
  context: ServerContext,
  integration: StoredIntegration,
  message: string,
): Promise<void> {
  const { id, name, checked_at } = integration;
  await context.database.transaction(async (sql) => {
    // A refusal of the old key must not revoke one that was entered meanwhile. The sealed secret
    // cannot tell, since a refresh token is replaced as it is used.
    const revoked = await typed(sql)
      .updateTable('integrations')
      .set({ status: 'revoked', last_error: message })
      .where('id', '=', id)
      .where('status', '=', 'connected')
      .where('checked_at', 'is not distinct from', checked_at)
      .returning('id')
      .execute();
    if (revoked.length === 0) return;
    await notifyKeepers(sql, integration, {
      title: `${name} dejó de funcionar`,
      message: `${message} Revísalo en Integraciones.`,
    });
  });
}
