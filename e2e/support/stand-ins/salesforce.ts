import { CRM_KEY, type CrmStandIn, REFUSED_BY_CRM, startFaultyService } from './crm';
import type { ServiceReply, ServiceRequest } from './loopback-service';

type Fields = Record<string, string>;

const QUOTED = String.raw`'((?:[^'\\]|\\.)*)'`;
const TEST = new RegExp(String.raw`(\w+) = ${QUOTED}`, 'g');
const GROUP = new RegExp(String.raw`\((?:\w+ = ${QUOTED}(?: AND )?)+\)`, 'g');
const EXPIRED = {
  status: 401,
  json: [{ errorCode: 'INVALID_SESSION_ID', message: 'Session expired' }],
};

/** Understands only `(a = 'x' AND b = 'y') OR (…)`. Null for anything else. */
function parseWhere(where: string): [string, string][][] | null {
  const groups = where.match(GROUP) ?? [];
  if (groups.join(' OR ') !== where) return null;
  return groups.map((group) =>
    [...group.matchAll(TEST)].map(([, field = '', value = '']) => [
      field,
      value.replace(/\\(.)/g, '$1'),
    ]),
  );
}

export async function startSalesforce(): Promise<CrmStandIn & { expireSession: () => void }> {
  const leads = new Map<string, Fields>();
  let lastId = 0;
  let session = 1;

  function query(soql: string): ServiceReply {
    if (soql.includes('FROM Organization'))
      return { json: { records: [{ Id: '00D000000000001' }] } };
    const groups = parseWhere(/ WHERE (.*) ORDER BY /.exec(soql)?.[1] ?? '');
    if (!groups) return { status: 400, json: [{ errorCode: 'MALFORMED_QUERY', message: soql }] };

    const records = [...leads.values()].filter((lead) =>
      groups.some((tests) =>
        tests.every(([field, value]) => lead[field]?.toLowerCase() === value.toLowerCase()),
      ),
    );
    return { json: { totalSize: records.length, done: true, records } };
  }

  function save({ id = `00Q${String(++lastId).padStart(12, '0')}`, ...fields }: Fields) {
    const lead: Fields = { ...leads.get(id), ...fields, Id: id };
    const statusCode = lead.Email?.includes(REFUSED_BY_CRM)
      ? 'INVALID_EMAIL_ADDRESS'
      : !(lead.LastName && lead.Company) && 'REQUIRED_FIELD_MISSING';
    if (statusCode) return { success: false, errors: [{ statusCode, message: 'Not valid' }] };
    leads.set(id, lead);
    return { id, success: true, errors: [] };
  }

  function answer({ headers, url, text }: ServiceRequest): ServiceReply {
    if (url.pathname === '/services/oauth2/token') {
      return new URLSearchParams(text).get('client_secret') === CRM_KEY
        ? { json: { access_token: `session-${session}`, instance_url: url.origin } }
        : { status: 400, json: { error: 'invalid_client' } };
    }
    if (headers.authorization !== `Bearer session-${session}`) return EXPIRED;
    if (url.pathname.endsWith('/query')) return query(url.searchParams.get('q') ?? '');
    if (!url.pathname.endsWith('/composite/sobjects')) return { status: 404 };
    return { json: (JSON.parse(text) as { records: Fields[] }).records.map(save) };
  }

  const service = await startFaultyService({
    answer,
    countContacts: () => leads.size,
    faultReplies: {
      revoked: { status: 400, json: { error: 'invalid_client' } },
      rate_limited: { status: 403, json: [{ errorCode: 'REQUEST_LIMIT_EXCEEDED' }] },
    },
  });
  return {
    ...service,
    environment: {},
    connection: {
      provider: 'salesforce',
      secret: CRM_KEY,
      settings: { domain: service.url, client_id: 'consumidor' },
    },
    contacts: () => [...leads].map(([id, lead]) => ({ id, email: lead.Email, phone: lead.Phone })),
    organisationCount: () => new Set([...leads.values()].map((lead) => lead.Company)).size,
    removeContact: (id) => void leads.delete(id),
    expireSession: () => void (session += 1),
  };
}
