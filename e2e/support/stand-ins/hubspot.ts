import { CRM_KEY, type CrmStandIn, REFUSED_BY_CRM, startFaultyService } from './crm';
import type { ServiceReply, ServiceRequest } from './loopback-service';

type Properties = Record<string, string>;

interface Input {
  id: string;
  properties: Properties;
  objectWriteTraceId?: string;
  associations?: unknown[];
  from: { id: string };
  to: { id: string };
}

interface Body {
  inputs: Input[];
  idProperty?: string;
  properties: string[];
  filterGroups: { filters: { propertyName: string; value: string }[] }[];
}

export interface HubspotStandIn extends CrmStandIn {
  records: Record<'contacts' | 'companies', Map<string, Properties>>;
  /** The survivor answers to the other's id, and keeps its email as a secondary one. */
  merge: (survivorId: string, mergedId: string) => void;
  /** The specification makes them optional in a reply. */
  omitTraceIds: () => void;
}

/** What HubSpot's specification requires of each request. */
const REQUIRED_FIELDS: Record<string, string[]> = {
  '/search': ['after', 'filterGroups', 'limit', 'properties', 'sorts'],
  '/batch/read': ['inputs', 'properties', 'propertiesWithHistory'],
};
const KNOWN_PROPERTIES = new Set(
  'email firstname lastname jobtitle phone company website city name domain leadflow_score'.split(
    ' ',
  ),
);
const UNAUTHORISED = { status: 401, json: { status: 'error', category: 'INVALID_AUTHENTICATION' } };

function refuse(status: number, message: string): ServiceReply {
  return { status, json: { status: 'error', category: 'VALIDATION_ERROR', message } };
}

export async function startHubspot(): Promise<HubspotStandIn> {
  const records = {
    contacts: new Map<string, Properties>(),
    companies: new Map<string, Properties>(),
  };
  const survivors = new Map<string, string>();
  let lastId = 100;
  let lastIndexedId = Infinity;
  let hasTraceIds = true;
  let writes = 0;

  const findByEmail = (email?: string) =>
    [...records.contacts].find(
      ([, contact]) => email && [contact.email, contact.hs_additional_emails].includes(email),
    )?.[0];

  /** A read gives only the properties that were asked for, with null for a blank. */
  const present = (id: string, stored: Properties | undefined, names: string[]) => ({
    id,
    properties: Object.fromEntries(names.map((name) => [name, stored?.[name] ?? null])),
  });

  function associate(inputs: Input[]): ServiceReply {
    for (const { from, to } of inputs) {
      records.contacts.set(from.id, {
        associatedcompanyid: to.id,
        ...records.contacts.get(from.id),
      });
    }
    writes += 1;
    return { json: { status: 'COMPLETE' } };
  }

  /** As in HubSpot, one bad input fails the whole batch. */
  function write(table: Map<string, Properties>, inputs: Input[], isNew: boolean): ServiceReply {
    if (inputs.length > 100) return refuse(400, 'Too many inputs');
    for (const { id, properties, associations } of inputs) {
      if (isNew && !associations) return refuse(400, 'Missing field: associations');
      if (Object.values<unknown>(properties).some((value) => typeof value !== 'string')) {
        return refuse(400, 'Property values must be strings');
      }
      const unknown = Object.keys(properties).find((name) => !KNOWN_PROPERTIES.has(name));
      if (unknown) return refuse(400, `Property "${unknown}" does not exist`);
      if (properties.email?.includes(REFUSED_BY_CRM)) {
        return refuse(400, 'Email address is invalid');
      }
      const existing = findByEmail(properties.email);
      if (existing && existing !== id) {
        return refuse(409, `Contact already exists. Existing ID: ${existing}`);
      }
    }
    const results = inputs.map((input) => {
      const id = isNew ? String(++lastId) : input.id;
      table.set(id, { ...table.get(id), ...input.properties });
      const objectWriteTraceId = hasTraceIds ? input.objectWriteTraceId : undefined;
      return { id, properties: table.get(id), objectWriteTraceId };
    });
    writes += 1;
    return {
      status: isNew ? 201 : 200,
      json: { status: 'COMPLETE', results: results.toReversed() },
    };
  }

  function answer({ headers, url, text }: ServiceRequest): ServiceReply {
    if (headers.authorization !== `Bearer ${CRM_KEY}`) return UNAUTHORISED;
    if (url.pathname === '/account-info/2026-09/details') return { json: { portalId: 4242 } };
    const body = JSON.parse(text || '{}') as Body;
    if (url.pathname.startsWith('/crm/associations/2026-09/')) return associate(body.inputs);

    const route = /^\/crm\/objects\/2026-09\/(contacts|companies)(.*)$/.exec(url.pathname);
    if (!route) return { status: 404 };
    const table = records[route[1] as 'contacts' | 'companies'];
    const missing = REQUIRED_FIELDS[route[2] ?? '']?.find((name) => !(name in body));
    if (missing) return refuse(400, `Missing field: ${missing}`);

    switch (route[2]) {
      case '':
        return { json: { results: [] } };
      case '/search': {
        const filters = body.filterGroups[0]?.filters ?? [];
        const found = [...table].filter(
          ([id, properties]) =>
            Number(id) <= lastIndexedId &&
            filters.every(({ propertyName, value }) => properties[propertyName] === value),
        );
        return {
          json: { results: found.map(([id, stored]) => present(id, stored, body.properties)) },
        };
      }
      case '/batch/read': {
        const results = body.inputs
          .map(({ id }) => (body.idProperty ? findByEmail(id) : (survivors.get(id) ?? id)))
          .flatMap((id) =>
            id && table.has(id) ? present(id, table.get(id), body.properties) : [],
          );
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
    countOrganisations: () => records.companies.size,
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
    contacts: () =>
      [...records.contacts].map(([id, { firstname, lastname, email, phone }]) => ({
        id,
        name: [firstname, lastname].filter(Boolean).join(' / '),
        email,
        phone,
      })),
    edit(id, { name, ...changes }) {
      const parts = name && { firstname: name[0], lastname: name[1] };
      records.contacts.set(id, { ...records.contacts.get(id), ...changes, ...parts });
    },
    merge(survivorId, mergedId) {
      const { email, ...merged } = records.contacts.get(mergedId) ?? {};
      records.contacts.set(survivorId, {
        ...merged,
        ...records.contacts.get(survivorId),
        ...(email && { hs_additional_emails: email }),
      });
      records.contacts.delete(mergedId);
      survivors.set(mergedId, survivorId);
    },
    omitTraceIds: () => void (hasTraceIds = false),
    setIndexLag: (isLagging) => void (lastIndexedId = isLagging ? lastId : Infinity),
    writeCount: () => writes,
    organisationCount: () => records.companies.size,
    removeContact: (id) => void records.contacts.delete(id),
  };
}
