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

export interface SalesforceStandIn extends CrmStandIn {
  leads: Map<string, Fields>;
  expireSession: () => void;
  /** A converted Lead still shows in queries, and takes no update. */
  convert: (id: string) => void;
  refuseSignIn: (error: string, description: string) => void;
}

/** The owner that the assignment rules give, on creation and on any update that allows it. */
export const ASSIGNED_OWNER = 'cola';

export async function startSalesforce(): Promise<SalesforceStandIn> {
  const leads = new Map<string, Fields>();
  let lastId = 0;
  const converted = new Set<string>();
  let session = 1;
  let writes = 0;
  let signInRefusal: object | null = null;

  function query(soql: string): ServiceReply {
    if (soql.includes('FROM Organization')) {
      return { json: { records: [{ Id: '00D000000000001' }] } };
    }
    const groups = parseWhere(/ WHERE (.*) ORDER BY /.exec(soql)?.[1] ?? '');
    if (!groups) return { status: 400, json: [{ errorCode: 'MALFORMED_QUERY', message: soql }] };

    const columns = /^SELECT (.*?) FROM /.exec(soql)?.[1]?.split(', ') ?? [];
    const found = [...leads.values()].filter((lead) =>
      groups.some((tests) =>
        tests.every(([field, value]) => lead[field]?.toLowerCase() === value.toLowerCase()),
      ),
    );
    const records = found.map((lead) => {
      const stored: Record<string, unknown> = {
        ...lead,
        IsConverted: converted.has(lead.Id ?? ''),
      };
      return Object.fromEntries(columns.map((column) => [column, stored[column] ?? null]));
    });
    return { json: { totalSize: records.length, done: true, records } };
  }

  function save(
    { id = `00Q${String(++lastId).padStart(12, '0')}`, ...fields }: Fields,
    assigns: boolean,
  ) {
    if (converted.has(id)) {
      const error = { statusCode: 'CANNOT_UPDATE_CONVERTED_LEAD', message: 'Converted lead' };
      return { success: false, errors: [error] };
    }
    const owner = assigns ? { OwnerId: ASSIGNED_OWNER } : undefined;
    const lead: Fields = { ...leads.get(id), ...fields, ...owner, Id: id };
    const statusCode = lead.Email?.includes(REFUSED_BY_CRM)
      ? 'INVALID_EMAIL_ADDRESS'
      : !(lead.LastName && lead.Company) && 'REQUIRED_FIELD_MISSING';
    if (statusCode) return { success: false, errors: [{ statusCode, message: 'Not valid' }] };
    leads.set(id, lead);
    return { id, success: true, errors: [] };
  }

  function answer({ headers, url, text }: ServiceRequest): ServiceReply {
    if (url.pathname === '/services/oauth2/token') {
      if (signInRefusal) return { status: 400, json: signInRefusal };
      return new URLSearchParams(text).get('client_secret') === CRM_KEY
        ? { json: { access_token: `session-${session}`, instance_url: url.origin } }
        : { status: 400, json: { error: 'invalid_client' } };
    }
    if (headers.authorization !== `Bearer session-${session}`) return EXPIRED;
    if (url.pathname.endsWith('/query')) return query(url.searchParams.get('q') ?? '');
    if (!url.pathname.endsWith('/composite/sobjects')) return { status: 404 };
    const { records } = JSON.parse(text) as { records: Fields[] };
    const assigns = String(headers['sforce-auto-assign']).toLowerCase() !== 'false';
    writes += 1;
    return { json: records.map((record) => save(record, assigns)) };
  }

  const countOrganisations = () => new Set([...leads.values()].map((lead) => lead.Company)).size;
  const service = await startFaultyService({
    answer,
    countContacts: () => leads.size,
    countOrganisations,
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
    leads,
    contacts: () =>
      [...leads].map(([id, { FirstName, LastName, Email, Phone }]) => ({
        id,
        name: [FirstName, LastName].filter(Boolean).join(' / '),
        email: Email,
        phone: Phone,
      })),
    edit(id, { name, phone }) {
      leads.set(id, {
        ...leads.get(id),
        ...(name && { FirstName: name[0], LastName: name[1] }),
        ...(phone !== undefined && { Phone: phone }),
      });
    },
    convert: (id) => void converted.add(id),
    refuseSignIn: (error, description) =>
      void (signInRefusal = { error, error_description: description }),
    setIndexLag: () => undefined,
    writeCount: () => writes,
    organisationCount: countOrganisations,
    removeContact: (id) => void leads.delete(id),
    expireSession: () => void (session += 1),
  };
}
