import type { ServiceReply } from './loopback-service';
import { type SourceStandIn, startSourceStandIn } from './source-faults';

export const APOLLO_KEY = 'clave-apollo';
/** A valid key that is not a master key. */
export const APOLLO_LIMITED_KEY = 'clave-apollo-limitada';

export interface ApolloPerson {
  id: string;
  first_name: string;
  last_name: string;
  title: string;
  seniority: string;
  email: string | null;
  email_status: 'verified' | 'extrapolated' | 'unavailable';
  city: string;
  country: string;
  organization: {
    name: string;
    primary_domain: string;
    industry: string;
    estimated_num_employees: number;
    keywords: string[];
  };
  /** Search lists them, and enrichment misses them. */
  isGone?: boolean;
}

export interface ApolloStandIn extends SourceStandIn {
  creditsSpent: () => number;
}

interface SearchBody {
  page: number;
  per_page: number;
  person_titles?: string[];
  person_seniorities?: string[];
  person_locations?: string[];
  q_organization_domains_list?: string[];
}

interface Details {
  id?: string;
  first_name?: string;
  last_name?: string;
  domain?: string;
}

export function apolloPerson(number: number, fields: Partial<ApolloPerson> = {}): ApolloPerson {
  return {
    id: `p${number}`,
    first_name: 'Lucía',
    last_name: `Huertas${number}`,
    title: 'Gerente de Compras',
    seniority: 'manager',
    email: `lucia@empresa${number}.example`,
    email_status: 'verified',
    city: 'Lima',
    country: 'Peru',
    organization: {
      name: `Empresa ${number}`,
      primary_domain: `empresa${number}.example`,
      industry: 'computer software',
      estimated_num_employees: 80,
      keywords: ['saas'],
    },
    ...fields,
  };
}

function search(people: ApolloPerson[], body: SearchBody): ServiceReply {
  if (body.per_page > 100 || body.page > 500) return { status: 422, json: { error: 'Bad page' } };
  const found = people.filter(
    (person) =>
      (body.person_seniorities?.includes(person.seniority) ?? true) &&
      (body.person_titles?.some((title) => person.title.toLowerCase().includes(title)) ?? true) &&
      (body.person_locations?.some((place) => place.endsWith(person.country)) ?? true) &&
      (body.q_organization_domains_list?.includes(person.organization.primary_domain) ?? true),
  );
  const page = found.slice((body.page - 1) * body.per_page, body.page * body.per_page);

  return {
    json: {
      total_entries: found.length,
      people: page.map(({ id, first_name, last_name, title, organization }) => ({
        id,
        first_name,
        last_name_obfuscated: `${last_name.slice(0, 2)}***${last_name.at(-1)}`,
        title,
        has_email: true,
        has_direct_phone: 'Maybe',
        organization: { name: organization.name, has_industry: true },
      })),
    },
  };
}

function isDescribedBy(person: ApolloPerson, details: Details): boolean {
  if (details.id !== undefined) return person.id === details.id;
  return (
    person.organization.primary_domain === details.domain &&
    person.first_name === details.first_name &&
    details.last_name?.startsWith(person.last_name) === true
  );
}

export async function startApollo(people: ApolloPerson[]): Promise<ApolloStandIn> {
  let credits = 0;

  function match({ details }: { details: Details[] }): ServiceReply {
    if (details.length > 10) {
      return { status: 400, json: { status: 'failed', error_code: 'RECORD_LIMIT_EXCEEDED' } };
    }
    const matches = details.map(
      (wanted) => people.find((person) => !person.isGone && isDescribedBy(person, wanted)) ?? null,
    );
    const found = matches.filter(Boolean).length;
    credits += found;
    return {
      json: {
        status: 'success',
        request_id: 2 ** 63,
        missing_records: matches.length - found,
        credits_consumed: found,
        matches: matches.toReversed(),
      },
    };
  }

  const service = await startSourceStandIn(({ url, headers, text }) => {
    const isMaster = headers['x-api-key'] === APOLLO_KEY;
    const isLoggedIn = isMaster || headers['x-api-key'] === APOLLO_LIMITED_KEY;
    if (url.pathname === '/auth/health') {
      return { json: { healthy: true, is_logged_in: isLoggedIn } };
    }
    if (!isLoggedIn) return { status: 401, json: 'Invalid access credentials.' };
    if (url.pathname === '/mixed_people/api_search') {
      return isMaster
        ? search(people, JSON.parse(text))
        : { status: 403, json: { error: 'Not accessible', error_code: 'API_INACCESSIBLE' } };
    }
    return url.pathname === '/people/bulk_match' ? match(JSON.parse(text)) : { status: 404 };
  });
  return { ...service, creditsSpent: () => credits };
}
