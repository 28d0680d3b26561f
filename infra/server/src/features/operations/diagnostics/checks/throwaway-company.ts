import { randomUUID } from 'node:crypto';

import type { Upload } from '@leadflow/contracts/lists/uploads';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../../../platform/context';
import { type Check, type CheckScope, failed, passed, waitUntil } from './check';

/** Reserved by RFC 2606, so no real account can confirm an address there. */
const MAIL_DOMAIN = 'diagnostico.invalid';

async function ensureOk(response: Response): Promise<Response> {
  if (response.ok) return response;
  const body = (await response.json().catch(() => ({}))) as {
    message?: string;
    error?: { message?: string };
  };
  throw new Error(
    body.error?.message ?? body.message ?? `El servidor respondió ${response.status}.`,
  );
}

async function removeAccount({ auth, database }: ServerContext, userId: string): Promise<void> {
  const user = await typed(database)
    .selectFrom('users')
    .select('company_id')
    .where('id', '=', userId)
    .executeTakeFirst();
  await auth.deleteUser(userId);
  if (!user) return;
  // It is tiny, and must go even when no worker is running.
  await typed(database).deleteFrom('users').where('id', '=', userId).execute();
  await typed(database).deleteFrom('companies').where('id', '=', user.company_id).execute();
}

/** Removes what a gateway that stopped in the middle of a run left behind. */
export async function removeAbandonedCompanies(context: ServerContext): Promise<void> {
  const abandoned = await context.database.query<{ id: string }>(
    `select id from public.users where email like $1 and created_at < now() - interval '1 hour'`,
    [`%@${MAIL_DOMAIN}`],
  );
  for (const { id } of abandoned) await removeAccount(context, id);
}

/** A real account that lives for one run, and acts through the same APIs as any customer. */
export class ThrowawayCompany {
  userId = '';
  id = '';
  directoryId = '';
  private accessToken = '';

  readonly creation: Check = {
    id: 'company',
    name: 'Crear una empresa temporal',
    remedy: 'Revisa el servicio de autenticación y que las migraciones estén aplicadas.',
    run: async (scope) => {
      await this.signUp(scope);
      const { credits_assigned } = await this.callData<{ credits_assigned: number }>(
        scope,
        'rpc/assign_trial_credits',
        { input_user_id: this.userId },
      );
      return credits_assigned > 0
        ? passed(`Inició sesión y recibió ${credits_assigned} créditos de prueba.`)
        : failed('No recibió sus créditos de prueba.');
    },
  };

  readonly removal: Check = {
    id: 'cleanup',
    name: 'Eliminar la empresa temporal',
    remedy: `El servidor volverá a intentarlo en una hora con las cuentas de ${MAIL_DOMAIN}.`,
    run: async ({ context }) => {
      if (this.userId === '') return passed('No llegó a crearse.');
      await removeAccount(context, this.userId);
      const left = await typed(context.database)
        .selectFrom('users')
        .select('id')
        .where('id', '=', this.userId)
        .execute();
      return left.length === 0 ? passed('No queda nada de ella.') : failed('La cuenta sigue ahí.');
    },
  };

  upload(csv: string): Check {
    return {
      id: 'upload',
      name: 'Subir un directorio',
      remedy: 'Revisa las filas, y que haya un worker en marcha.',
      needsPrevious: true,
      run: async (scope) => {
        const upload = await this.importDirectory(scope, csv);
        if (upload.status === 'failed') return failed(upload.error_message ?? 'La carga falló.');
        return passed(
          `Filas: ${upload.total_rows}. Duplicadas: ${upload.duplicate_count}. ` +
            `Rechazadas: ${upload.rejected_count}.`,
        );
      },
    };
  }

  /** Posts to the data API, which reaches no service but our own. */
  async callData<Reply>({ context }: CheckScope, path: string, body: object): Promise<Reply> {
    const headers = {
      prefer: 'return=representation',
      authorization: `Bearer ${this.accessToken}`,
    };
    return postToBackend<Reply>(context, `/rest/v1/${path}`, body, headers);
  }

  async callFunction(scope: CheckScope, path: string, body: string): Promise<Response> {
    const headers = { authorization: `Bearer ${this.accessToken}` };
    return ensureOk(
      await scope.request(`/functions/v1/${path}`, { method: 'POST', headers, body }),
    );
  }

  private async signUp({ context }: CheckScope): Promise<void> {
    const login = { email: `${randomUUID()}@${MAIL_DOMAIN}`, password: `Aa1!${randomUUID()}` };
    const metadata = { full_name: 'Diagnóstico', company_name: 'Empresa temporal de diagnóstico' };
    this.userId = await context.auth.createUser({ ...login, metadata });

    const path = '/auth/v1/token?grant_type=password';
    const session = await postToBackend<{ access_token: string }>(context, path, login);
    this.accessToken = session.access_token;
    const user = await typed(context.database)
      .selectFrom('users')
      .select('company_id')
      .where('id', '=', this.userId)
      .executeTakeFirst();
    this.id = user?.company_id ?? '';
  }

  private async importDirectory(scope: CheckScope, csv: string): Promise<Upload> {
    const received = await this.callFunction(
      scope,
      'uploads?purpose=directory&name=prueba.csv',
      csv,
    );
    const { id } = (await received.json()) as { id: string };
    await this.callFunction(scope, `uploads/${id}/start`, '{}');

    const upload = await waitUntil(scope, 'La carga no terminó a tiempo.', async () => {
      const [ended] = await scope.context.database.query<Upload & { directory_id: string }>(
        `select uploads.*, directories.id as directory_id
         from public.uploads left join public.directories on upload_id = uploads.id
         where uploads.id = $1 and uploads.status in ('completed', 'failed')`,
        [id],
      );
      return ended;
    });
    this.directoryId = upload.directory_id;
    return upload;
  }
}

async function postToBackend<Reply>(
  { backend, settings }: ServerContext,
  path: string,
  body: object,
  headers: Record<string, string> = {},
): Promise<Reply> {
  const request = new Request(settings.siteUrl + path, {
    method: 'POST',
    headers: { apikey: backend.browser.key, 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  const response = await ensureOk(await backend.fetch(request));
  return (await response.json()) as Reply;
}
