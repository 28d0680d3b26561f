import { CRM_KEY, type CrmStandIn, REFUSED_BY_CRM, startFaultyService } from './crm';
import type { ServiceReply, ServiceRequest } from './loopback-service';

type Properties = Record<string, string>;

interface Input {
  id: string;
  properties: Properties;
  objectWriteTraceId?: string;
}

interface Body {
  inputs: Input[];
  idProperty?: string;
  filterGroups: { filters: { propertyName: string; value: string }[] }[];
}

const KNOWN_PROPERTIES = new Set(
  'email firstname lastname jobtitle phone company website city name domain leadflow_score'.split(
    ' ',
  ),
);
const UNAUTHORISED = { status: 401, json: { status: 'error', category: 'INVALID_AUTHENTICATION' } };

function refuse(status: number, message: string): ServiceReply {
  return { status, json: { status: 'error', category: 'VALIDATION_ERROR', message } };
}

export async function startHubspot(): Promise<
  CrmStandIn & { records: Record<'contacts' | 'companies', Map<string, Properties>> }
> {
  const records = {
    contacts: new Map<string, Properties>(),
    companies: new Map<string, Properties>(),
  };
  let lastId = 100;

  const findId = (table: Map<string, Properties>, name: string, value?: string) =>
    [...table].find(([, properties]) => value && properties[name] === value)?.[0];

  /** As in HubSpot, one bad input fails the whole batch. */
  function write(table: Map<string, Properties>, inputs: Input[], isNew: boolean): ServiceReply {
    if (inputs.length > 100) return refuse(400, 'Too many inputs');
    for (const { id, properties } of inputs) {
      const unknown = Object.keys(properties).find((name) => !KNOWN_PROPERTIES.has(name));
      if (unknown) return refuse(400, `Property "${unknown}" does not exist`);
      if (properties.email?.includes(REFUSED_BY_CRM))
        return refuse(400, 'Email address is invalid');
      const existing = findId(table, 'email', properties.email);
      if (existing && existing !== id)
        return refuse(409, `Contact already exists. Existing ID: ${existing}`);
    }
    const results = inputs.map((input) => {
      const id = isNew ? String(++lastId) : input.id;
      const entries = Object.entries(input.properties).map(([name, value]) => [
        name,
        String(value),
      ]);
      table.set(id, { ...table.get(id), ...Object.fromEntries(entries) });
      return { id, properties: table.get(id), objectWriteTraceId: input.objectWriteTraceId };
    });
    return {
      status: isNew ? 201 : 200,
      json: { status: 'COMPLETE', results: results.toReversed() },
    };
  }

  function answer({ headers, url, text }: ServiceRequest): ServiceReply {
    if (headers.authorization !== `Bearer ${CRM_KEY}`) return UNAUTHORISED;
    if (url.pathname === '/account-info/2026-09/details') return { json: { portalId: 4242 } };
    if (url.pathname.startsWith('/crm/associations/2026-09/'))
      return { json: { status: 'COMPLETE' } };

    const route = /^\/crm\/objects\/2026-09\/(contacts|companies)(.*)$/.exec(url.pathname);
    if (!route) return { status: 404 };
    const table = records[route[1] as 'contacts' | 'companies'];
    const body = JSON.parse(text || '{}') as Body;

    switch (route[2]) {
      case '':
        return { json: { results: [] } };
      case '/search': {
        const filters = body.filterGroups[0]?.filters ?? [];
        const found = [...table].filter(([, properties]) =>
          filters.every(({ propertyName, value }) => properties[propertyName] === value),
        );
        return { json: { results: found.map(([id, properties]) => ({ id, properties })) } };
      }
      case '/batch/read': {
        const results = body.inputs
          .map(({ id }) => (body.idProperty ? findId(table, body.idProperty, id) : id))
          .flatMap((id) => (id && table.has(id) ? { id, properties: table.get(id) } : []));
        return { status: results.length < body.inputs.length ? 207 : 200, json: { results } };
      }
      case '/batch/create':
        return write(table, body.inputs, true);
      case '/batch/update':
        return write(table, body.inputs, false);
      default:
        return { status: 404 };
    }
  }

  const service = await startFaultyService({
    answer,
    countContacts: () => records.contacts.size,
    faultReplies: {
      revoked: UNAUTHORISED,
      rate_limited: { status: 429, json: { policyName: 'DAILY' } },
    },
  });
  return {
    ...service,
    records,
    environment: { HUBSPOT_BASE_URL: service.url },
    connection: { provider: 'hubspot', secret: CRM_KEY, settings: {} },
    contacts: () => [...records.contacts].map(([id, { email, phone }]) => ({ id, email, phone })),
    organisationCount: () => records.companies.size,
    removeContact: (id) => void records.contacts.delete(id),
  };
}
