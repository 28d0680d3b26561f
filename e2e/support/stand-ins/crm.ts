import {
  type LoopbackService,
  type ServiceReply,
  type ServiceRequest,
  startLoopbackService,
} from './loopback-service';

export const CRM_KEY = 'clave-de-prueba';
/** Every stand-in refuses a contact whose email has this in it. */
export const REFUSED_BY_CRM = 'rechazado';

/** `lost_reply` stores the next new contact and then hangs up. */
export type CrmFault = 'revoked' | 'rate_limited' | 'down' | 'lost_reply';

export interface StoredContact {
  id: string;
  email: string | undefined;
  phone: string | undefined;
}

export interface CrmStandIn extends LoopbackService {
  /** Settings that point the server at this stand-in. */
  environment: Record<string, string>;
  /** The body of `POST /integrations`. */
  connection: {
    provider: 'hubspot' | 'salesforce' | 'pipedrive';
    secret: string;
    settings: object;
  };
  contacts: () => StoredContact[];
  organisationCount: () => number;
  removeContact: (id: string) => void;
  /** Lasts until it is set to null, except `lost_reply`. */
  setFault: (fault: CrmFault | null) => void;
}

interface CrmBehaviour {
  answer: (request: ServiceRequest) => ServiceReply;
  countContacts: () => number;
  faultReplies: Record<'revoked' | 'rate_limited', ServiceReply>;
}

export async function startFaultyService({ answer, countContacts, faultReplies }: CrmBehaviour) {
  let fault: CrmFault | null = null;
  const service = await startLoopbackService((request) => {
    if (fault === 'down') return { status: 503 };
    if (fault === 'revoked' || fault === 'rate_limited') return faultReplies[fault];

    const before = countContacts();
    const reply = answer(request);
    if (fault !== 'lost_reply' || countContacts() === before) return reply;
    fault = null;
    return { hangsUp: true };
  });
  return { ...service, setFault: (next: CrmFault | null) => void (fault = next) };
}
