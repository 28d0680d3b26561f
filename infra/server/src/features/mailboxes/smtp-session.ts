import type { SmtpSettings } from '@leadflow/contracts/mailboxes/settings';
import type { SMTPConnectionCustomAuthContext as Dialogue } from 'nodemailer/lib/smtp-connection';

import type { Outbound } from '../../platform/outbound/outbound';
import { RevokedError, UnavailableError } from '../connections/integration-errors';
import type { ComposedMail } from './compose-mail';
import type { MailCredentials } from './credentials';
import { judgeRefusal, type RefusalSubject } from './judge-refusal';

export type SmtpOutcome =
  | { fate: 'accepted' }
  | { fate: 'refused'; about: RefusalSubject; reply: string }
  /** The connection broke with no answer, perhaps after the server had taken the mail. */
  | { fate: 'unknown' };

export interface SmtpSession {
  send(mail: ComposedMail): Promise<SmtpOutcome>;
  /** Offers an envelope and no mail. Says so if the server demands a sign-in or TLS. */
  findDemand(): Promise<string | null>;
  close(): void;
}

interface SmtpFailure {
  message: string;
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** Before any mail was offered, the server turned the sender away, and not for its credentials. */
export class SenderRefusedError extends UnavailableError {
  readonly reply: string;

  constructor(reply: string) {
    super(`El servidor de correo no acepta envíos por ahora. Respondió: ${reply}`);
    this.reply = reply;
  }
}

const TIMEOUT_MILLISECONDS = 20_000;
const DEMANDS_TLS = /starttls|encryption (is )?required|must use (tls|ssl)|^538/i;
const DEMANDS_SIGN_IN = /^530|relay|authenticat|access denied/i;
const PASSWORDS_ARE_OFF = /5\.7\.139|basic authentication|SmtpClientAuthentication/i;
const NEEDS_APP_PASSWORD = /application-specific password|gsmtp/i;

function replyOf({ response, message }: SmtpFailure): string {
  return (response ?? message).replace(/\s+/g, ' ').slice(0, 300);
}

function judgeFailure(failure: SmtpFailure): SmtpOutcome {
  const { response = '', responseCode: code, command } = failure;
  const reply = replyOf(failure);
  if (code === undefined) {
    return failure.code === 'EENVELOPE'
      ? { fate: 'refused', about: 'message', reply }
      : { fate: 'unknown' };
  }
  return { fate: 'refused', about: judgeRefusal({ text: response, code, command }), reply };
}

function explainRefusedSignIn(reply: string, { oauth_provider }: SmtpSettings): string {
  if (DEMANDS_TLS.test(reply)) return 'El servidor de correo exige cifrado: elige STARTTLS o TLS.';
  if (PASSWORDS_ARE_OFF.test(reply)) {
    return oauth_provider
      ? 'Tu administrador de Microsoft 365 debe activar «SMTP autenticado» en este buzón.'
      : 'Microsoft no acepta contraseñas en este buzón. Conéctalo iniciando sesión con Microsoft.';
  }
  if (oauth_provider) return 'El servidor de correo rechazó el permiso. Vuelve a iniciar sesión.';
  const hint = NEEDS_APP_PASSWORD.test(reply) ? ' Google pide una contraseña de aplicación.' : '';
  return `El servidor de correo rechazó el usuario o la contraseña.${hint}`;
}

function explainOpeningFailure(failure: SmtpFailure, settings: SmtpSettings): Error {
  const { code, responseCode = 0 } = failure;
  const reply = replyOf(failure);
  const quoted = responseCode ? ` Respondió: ${reply}` : '';
  if (code === 'EAUTH' && responseCode >= 500) {
    return new RevokedError(`${explainRefusedSignIn(reply, settings)}${quoted}`);
  }
  if (responseCode && judgeRefusal({ text: reply, code: responseCode }) === 'sender') {
    return new SenderRefusedError(reply);
  }
  return new UnavailableError(
    code === 'ETLS'
      ? `No se pudo cifrar la conexión con ${settings.host}. Revisa el puerto y el cifrado.`
      : `No se pudo conectar con ${settings.host}. Revisa el servidor, el puerto, el cifrado y su certificado.${quoted}`,
  );
}

async function signInWithToken(dialogue: Dialogue): Promise<void> {
  const { user, pass } = dialogue.auth.credentials;
  const token = Buffer.from(`user=${user}\x01auth=Bearer ${pass}\x01\x01`).toString('base64');
  const first = await dialogue.sendCommand(`AUTH XOAUTH2 ${token}`);
  // A refusal comes as a challenge, and its status only after an empty answer.
  const { response } = first.response.startsWith('334') ? await dialogue.sendCommand('') : first;
  if (!response.startsWith('235')) throw new Error('Token refused');
}

async function offerEnvelope(dialogue: Dialogue): Promise<void> {
  const { user } = dialogue.auth.credentials;
  for (const command of [`MAIL FROM:<${user}>`, 'RCPT TO:<prueba@example.com>']) {
    const { response } = await dialogue.sendCommand(command);
    if (!response.startsWith('2')) throw new Error('Envelope refused');
  }
}

/** Connecting is apart from sending, because until then a failure has certainly sent nothing. */
export async function openSmtpSession(
  outbound: Outbound,
  settings: SmtpSettings,
  credentials: MailCredentials,
): Promise<SmtpSession> {
  const { default: SmtpConnection } = await import('nodemailer/lib/smtp-connection');
  const connection = new SmtpConnection({
    host: await outbound.resolveHost(settings.host, 'customer'),
    servername: /[a-z]/i.test(settings.host) ? settings.host : undefined,
    port: settings.port,
    secure: settings.security === 'tls',
    requireTLS: settings.security === 'starttls',
    ignoreTLS: settings.security === 'none',
    connectionTimeout: TIMEOUT_MILLISECONDS,
    greetingTimeout: TIMEOUT_MILLISECONDS,
    socketTimeout: 3 * TIMEOUT_MILLISECONDS,
    // A way of signing in is the library's only public door to single commands.
    customAuth: { TOKEN: signInWithToken, ENVELOPE: offerEnvelope },
  });

  // A broken connection is reported as an event, and the pending callback may never be called.
  const broken = new Promise<SmtpFailure>((resolve) => {
    connection.on('error', resolve);
    connection.on('end', () => setImmediate(resolve, { message: 'Connection closed' }));
  });
  const attempt = async (
    start: (done: (failure?: SmtpFailure | null) => void) => void,
  ): Promise<SmtpFailure | null | undefined> =>
    Promise.race([new Promise<SmtpFailure | null | undefined>(start), broken]);

  const signIn =
    'password' in credentials
      ? { user: settings.username, pass: credentials.password }
      : { user: settings.username, pass: credentials.accessToken, method: 'TOKEN' };
  const failure =
    (await attempt((done) => connection.connect(done))) ??
    (settings.username ? await attempt((done) => connection.login(signIn, done)) : null);
  if (failure) {
    connection.close();
    throw explainOpeningFailure(failure, settings);
  }

  return {
    async send({ envelope, content }): Promise<SmtpOutcome> {
      const refusal = await attempt((done) => connection.send(envelope, content, done));
      return refusal ? judgeFailure(refusal) : { fate: 'accepted' };
    },
    async findDemand(): Promise<string | null> {
      const offer = { method: 'ENVELOPE', user: settings.from_email };
      const refusal = await attempt((done) => connection.login(offer, done));
      const reply = refusal ? replyOf(refusal) : '';
      if (DEMANDS_TLS.test(reply)) {
        return `${explainRefusedSignIn(reply, settings)} Respondió: ${reply}`;
      }
      return DEMANDS_SIGN_IN.test(reply)
        ? `El servidor de correo exige usuario y contraseña. Respondió: ${reply}`
        : null;
    },
    close: () => connection.close(),
  };
}
