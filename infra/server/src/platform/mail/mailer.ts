import type { Sql } from '@leadflow/contracts/database/sql';

export interface MailMessage {
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** The operator's `MAIL_FROM` unless given. */
  from?: string;
  replyTo?: string;
  headers?: Record<string, string>;
}

/** The operator's mail: `SMTP_URL`, or else the local mailbox in the data folder. */
export interface Mailer {
  readonly transport: 'smtp' | 'mailbox';
  /**
   * Sends in the background, with retries, in the turn of the company that caused the mail. Pass
   * `sql` to send only if that transaction commits.
   */
  enqueue(companyId: string, message: MailMessage, sql?: Sql): Promise<void>;
  /** Sends now and throws on failure. Jobs call it through `sendRecorded`. */
  send(message: MailMessage): Promise<void>;
  /** Rejects when mail could not be sent now. */
  verify(): Promise<void>;
}
