import { CRM_KEY, type CrmStandIn, REFUSED_BY_CRM, startFaultyService } from './crm';
import type { ServiceReply, ServiceRequest } from './loopback-service';

interface Fields {
  name?: string;
  title?: string;
  address?: { value: string };
  org_id?: number;
  person_id?: number;
  organization_id?: number;
  emails?: { value: string; primary: boolean }[];
  phones?: { value: string; primary: boolean }[];
}

type Records = Record<'persons' | 'organizations' | 'leads', Map<string, Fields>>;

const UNAUTHORISED = { status: 401, json: { success: false, error: 'unauthorized access' } };

const ACCOUNT_REFUSALS = {
  closed: { status: 402, json: { success: false, error: 'Company account is not open' } },
  full: {
    status: 403,
    json: { success: false, error: 'Limit reached.', code: 'feature_capping_deals_limit' },
  },
};

export interface PipedriveStandIn extends CrmStandIn {
  records: Records;
  /** A closed account refuses everything, and a full one only what is new. */
  setAccount: (state: 'open' | 'closed' | 'full') => void;
}

function search(table: [string, Fields][], query: URLSearchParams): ServiceReply {
  const term = query.get('term')?.toLowerCase();
  const isWithin = (name: string, id?: number) =>
    !query.has(name) || query.get(name) === String(id);
  const items = table
    .filter(([, record]) => {
      const values =
        query.get('fields') === 'email'
          ? (record.emails ?? []).map(({ value }) => value)
          : [record.name ?? record.title];
      return (
        values.some((value) => value?.toLowerCase() === term) &&
        isWithin('person_id', record.person_id) &&
        isWithin('organization_id', record.org_id ?? record.organization_id)
      );
    })
    .map(([id]) => ({ item: { id: Number(id) } }));
  return { json: { success: true, data: { items } } };
}

export async function startPipedrive(): Promise<PipedriveStandIn> {
  const records: Records = { persons: new Map(), organizations: new Map(), leads: new Map() };
  let lastId = 0;
  let lastIndexedId = Infinity;
  let account = 'open';
  let writes = 0;

  function answer({ method, headers, url, text }: ServiceRequest): ServiceReply {
    if (headers['x-api-token'] !== CRM_KEY) return UNAUTHORISED;
    if (account === 'closed') return ACCOUNT_REFUSALS.closed;
    if (account === 'full' && method === 'POST') return ACCOUNT_REFUSALS.full;
    if (url.pathname === '/v1/users/me') {
      return { json: { data: { company_id: 7, company_name: 'Acme' } } };
    }

    const [, version, object, givenId] =
      /^\/(api\/v2|v1)\/(persons|organizations|leads)(?:\/(\w+))?$/.exec(url.pathname) ?? [];
    if (!object) return { status: 404 };
    const table = records[object as keyof Records];
    if (givenId === 'search') {
      const indexed = [...table].filter(([id]) => Number(id) <= lastIndexedId);
      return search(indexed, url.searchParams);
    }
    if ((version === 'v1') !== (object === 'leads') || (givenId && !table.has(givenId))) {
      return { status: 404, json: { success: false, error: 'Not found' } };
    }

    const fields = JSON.parse(text || '{}') as Fields;
    if (fields.emails?.[0]?.value.includes(REFUSED_BY_CRM)) {
      return { status: 400, json: { success: false, error: 'Validation failed' } };
    }
    const id = givenId ?? String(++lastId);
    if (method !== 'GET') {
      table.set(id, { ...table.get(id), ...fields });
      writes += 1;
    }
    return { json: { success: true, data: { id: Number(id), ...table.get(id) } } };
  }

  const service = await startFaultyService({
    answer,
    countContacts: () => records.persons.size,
    countOrganisations: () => records.organizations.size,
    faultReplies: {
      revoked: UNAUTHORISED,
      rate_limited: { status: 429, headers: { 'x-ratelimit-reset': '30' } },
    },
  });
  return {
    ...service,
    records,
    environment: { PIPEDRIVE_BASE_URL: service.url },
    connection: { provider: 'pipedrive', secret: CRM_KEY, settings: {} },
    contacts: () =>
      [...records.persons].map(([id, { name = '', emails, phones }]) => ({
        id,
        name,
        email: emails?.find(({ primary }) => primary)?.value,
        phone: phones?.find(({ primary }) => primary)?.value,
      })),
    edit(id, { name, phone }) {
      records.persons.set(id, {
        ...records.persons.get(id),
        ...(name && { name: name.join(' / ') }),
        ...(phone !== undefined && { phones: [{ value: phone, primary: true }] }),
      });
    },
    setAccount: (state) => void (account = state),
    setIndexLag: (isLagging) => void (lastIndexedId = isLagging ? lastId : Infinity),
    writeCount: () => writes,
    organisationCount: () => records.organizations.size,
    removeContact: (id) => void records.persons.delete(id),
  };
}
