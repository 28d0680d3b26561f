import {
  isKeyProvider,
  OUTSIDE_SOURCE_IDS,
  OUTSIDE_SOURCE_NAMES,
  type SourceState,
  type SourceStatus,
} from '@leadflow/contracts/sources/sources';

import type { ServerContext } from '../../platform/context';
import { connect, healthAfter } from './connect';
import type { Connection, Connector } from './connector';
import { CONNECTORS } from './connectors';
import { SourceError } from './source-error';
import { sourceSettingsSchema } from './settings';
import { areWebsitesDisabled } from './websites/website-reader';

type Reading = Pick<SourceState, 'status' | 'detail' | 'checked_at'>;

/** Many tabs ask at once, and one call answers them all. */
const runningChecks = new Map<string, Promise<Reading>>();

async function check(connection: Connection): Promise<Reading> {
  const error = await connection.connector.check(connection).then(
    () => null,
    (thrown: unknown) => {
      if (thrown instanceof SourceError) return thrown;
      throw thrown;
    },
  );
  await connection.report(error);
  return {
    status: healthAfter(error),
    detail: error?.message ?? null,
    checked_at: connection.context.clock.now().toISOString(),
  };
}

/** The last real call, unless it is old or the key has been replaced. An outage is rechecked sooner. */
async function recentReading(
  { context, connector }: Connection,
  owner: string | null,
): Promise<Reading | undefined> {
  const [reading] = await context.database.query<Reading>(
    `select status, detail, checked_at
     from private.source_health as health
     where source = $1 and company_id is not distinct from $2::uuid
       and checked_at > now() - case status when 'offline' then 1 else 10 end * interval '1 minute'
       and not exists (
         select from public.integrations
         where company_id = health.company_id and provider = $1 and checked_at > health.checked_at
       )`,
    [connector.id, owner],
  );
  return reading;
}

async function readSource(
  context: ServerContext,
  connector: Connector,
  companyId: string,
): Promise<Reading> {
  const connection = await connect(context, connector, companyId);
  if ('detail' in connection) {
    const [revoked] = await context.database.query<Reading>(
      `select 'offline' as status, last_error as detail, checked_at
       from public.integrations
       where company_id = $1 and provider = $2 and status = 'revoked'`,
      [companyId, connector.id],
    );
    return revoked ?? { ...connection, checked_at: null };
  }

  const owner = isKeyProvider(connector.id) ? companyId : null;
  const recent = await recentReading(connection, owner);
  if (recent) return recent;

  const name = `${connector.id}:${owner}`;
  const running =
    runningChecks.get(name) ?? check(connection).finally(() => runningChecks.delete(name));
  runningChecks.set(name, running);
  return running;
}

function overall(sources: SourceState[]): SourceStatus['status'] {
  const inUse = sources.filter(({ status }) => status !== 'disabled' && status !== 'unconfigured');
  if (inUse.length === 0) return 'unknown';
  if (inUse.every(({ status }) => status === 'online')) return 'online';
  return inUse.every(({ status }) => status === 'offline') ? 'offline' : 'degraded';
}

/** Sources are checked only when someone asks, so an idle server calls nobody. */
export async function readSourceStatus(
  context: ServerContext,
  companyId: string,
): Promise<SourceStatus> {
  const sources = await Promise.all(
    OUTSIDE_SOURCE_IDS.map(async (id) => ({
      id,
      name: OUTSIDE_SOURCE_NAMES[id],
      ...(await readSource(context, CONNECTORS[id], companyId)),
    })),
  );
  const settings = context.readSettings(sourceSettingsSchema);
  return { status: overall(sources), sources, reads_websites: !areWebsitesDisabled(settings) };
}
