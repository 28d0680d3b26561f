import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import { z, type ZodType } from 'zod';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface CoreSettings {
  /** Where people reach the site, with no trailing slash. Links in mails start with it. */
  siteUrl: string;
  dataDirectory: string;
  offline: boolean;
  allowPrivateAddresses: boolean;
  /** How many proxies of the operator's stand in front and append to `X-Forwarded-For`. */
  trustedProxies: number;
  /** Multiplies every request-rate limit; 0 turns them off. */
  rateLimitFactor: number;
  smtpUrl: string | undefined;
  mailFrom: string;
  metricsToken: string | undefined;
}

/** A setting that is on for `1` or `true`, and off by default. */
const switchSetting = z.stringbool({ error: 'usa 1 o 0' }).default(false);

export const webAddressSetting = z
  .url({ protocol: /^https?$/, error: 'debe ser una dirección http:// o https://' })
  .transform((address) => address.replace(/\/+$/, ''));

export const coreEnvironmentSchema = z.object({
  LEADFLOW_SITE_URL: webAddressSetting.optional(),
  LEADFLOW_OFFLINE: switchSetting,
  LEADFLOW_ALLOW_PRIVATE_ADDRESSES: switchSetting,
  LEADFLOW_TRUSTED_PROXIES: z.coerce.number().int().min(0).default(0),
  LEADFLOW_RATE_LIMIT_FACTOR: z.coerce.number().min(0).default(1),
  LEADFLOW_METRICS_TOKEN: z.string().min(16).optional(),
  LEADFLOW_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'debe ser una dirección smtp:// o smtps://' })
    .optional(),
  MAIL_FROM: z.string().includes('@').default('LeadFlow AI <no-responder@leadflow.localhost>'),
});

/** Empty variables count as unset. The error names each bad setting and never shows its value. */
export function parseSettings<Settings>(
  schema: ZodType<Settings>,
  environment: Environment,
): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const result = schema.safeParse(Object.fromEntries(given), {
    error: z.locales.es().localeError,
  });
  if (result.success) return result.data;

  const problems = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `  ${path.join('.')}: ${message}` : `  ${message}`,
  );
  throw new UserFacingError(`La configuración no es válida:\n${problems.join('\n')}`);
}

export function readCoreSettings(
  environment: Environment,
  place: { dataDirectory: string; localUrl: string },
): CoreSettings {
  const values = parseSettings(coreEnvironmentSchema, environment);
  return {
    siteUrl: values.LEADFLOW_SITE_URL ?? place.localUrl,
    dataDirectory: place.dataDirectory,
    offline: values.LEADFLOW_OFFLINE,
    allowPrivateAddresses: values.LEADFLOW_ALLOW_PRIVATE_ADDRESSES,
    trustedProxies: values.LEADFLOW_TRUSTED_PROXIES,
    rateLimitFactor: values.LEADFLOW_RATE_LIMIT_FACTOR,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    metricsToken: values.LEADFLOW_METRICS_TOKEN,
  };
}
