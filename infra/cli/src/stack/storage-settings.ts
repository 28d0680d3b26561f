import type { HostedProject } from '@leadflow/server/platform/hosted-backend';
import {
  type Environment,
  parseSettings,
  webAddressSetting,
} from '@leadflow/server/platform/settings';
import { z } from 'zod';

import { checkSupabaseDatabase, isSupabaseDatabase, SUPABASE_POOL_SIZE } from './supabase-database';

export type StorageSettings =
  | { kind: 'embedded'; secretKey: string | undefined }
  | { kind: 'postgres'; secretKey: string; databaseUrl: string; poolSize: number }
  | {
      kind: 'supabase';
      secretKey: string;
      databaseUrl: string;
      poolSize: number;
      project: HostedProject;
    };

const POOL_SIZE = 10;

const secretKey = z
  .string('falta; genera una con «openssl rand -hex 32» y usa la misma en todos los procesos')
  .min(32, 'debe tener al menos 32 caracteres');

const supabaseKey = z.string('falta; cópiala de la página de claves de tu proyecto de Supabase');

const embeddedSchema = z.object({ LEADFLOW_SECRET_KEY: secretKey.optional() });

const postgresSchema = z.object({
  DATABASE_URL: z
    .url({
      protocol: /^postgres(ql)?$/,
      error: 'debe ser una dirección postgres://usuario:clave@servidor/base',
    })
    .superRefine((address, issues) => {
      const problem = checkSupabaseDatabase(address);
      if (problem) issues.addIssue(problem);
    }),
  LEADFLOW_SECRET_KEY: secretKey,
  LEADFLOW_DATABASE_POOL: z.coerce.number().int().min(3).optional(),
});

const supabaseSchema = postgresSchema.extend({
  SUPABASE_URL: webAddressSetting,
  SUPABASE_PUBLISHABLE_KEY: supabaseKey,
  SUPABASE_SECRET_KEY: supabaseKey,
});

export function readStorageSettings(environment: Environment): StorageSettings {
  const isHosted = Boolean(environment.SUPABASE_URL?.trim());
  if (!isHosted && !environment.DATABASE_URL?.trim()) {
    const { LEADFLOW_SECRET_KEY } = parseSettings(embeddedSchema, environment);
    return { kind: 'embedded', secretKey: LEADFLOW_SECRET_KEY };
  }

  const hosted = isHosted ? parseSettings(supabaseSchema, environment) : undefined;
  const values = hosted ?? parseSettings(postgresSchema, environment);
  const usualPoolSize = isSupabaseDatabase(values.DATABASE_URL) ? SUPABASE_POOL_SIZE : POOL_SIZE;
  const server = {
    secretKey: values.LEADFLOW_SECRET_KEY,
    databaseUrl: values.DATABASE_URL,
    poolSize: values.LEADFLOW_DATABASE_POOL ?? usualPoolSize,
  };
  if (!hosted) return { kind: 'postgres', ...server };

  const project = {
    url: hosted.SUPABASE_URL,
    publishableKey: hosted.SUPABASE_PUBLISHABLE_KEY,
    secretKey: hosted.SUPABASE_SECRET_KEY,
  };
  return { kind: 'supabase', ...server, project };
}
