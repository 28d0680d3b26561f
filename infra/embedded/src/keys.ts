import { createHmac } from 'node:crypto';

export interface ApiKeys {
  jwtSecret: string;
  publishableKey: string;
  mailboxToken: string;
}

/** Every key comes from one secret, so there is one thing to set, to guard and to back up. */
export function deriveKeys(secretKey: string): ApiKeys {
  const derive = (purpose: string): string =>
    createHmac('sha256', secretKey).update(`leadflow ${purpose}`).digest('hex');
  return {
    jwtSecret: derive('jwt'),
    publishableKey: `sb_publishable_${derive('publishable key').slice(0, 32)}`,
    mailboxToken: derive('mailbox').slice(0, 32),
  };
}
