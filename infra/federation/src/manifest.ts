import { createHash } from 'node:crypto';
import { resolve } from 'node:path';

import {
  contributionSchema,
  remoteDeclarationSchema,
  remoteNameSchema,
  remoteRouteSchema,
} from '@leadflow/contracts/remotes/declaration';
import { contributionKey } from '@leadflow/contracts/remotes/slots';
import { z } from 'zod';

export const MANIFEST_FILE = 'manifest.json';

export const versionSchema = z
  .string()
  .regex(/^[a-zA-Z0-9][a-zA-Z0-9._-]{0,63}$/, 'solo admite letras, cifras, «.», «_» y «-»');

// No segment starts with a dot, so a name cannot leave the build's folder.
const fileNameSchema = z.string().regex(/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/);

const buildSchema = z.object({
  format: z.literal(1),
  /** A hash of the build's content. It is the release's version, unless one is given. */
  build: versionSchema,
  /** Every file, with its subresource-integrity hash. */
  files: z.record(fileNameSchema, z.string().regex(/^sha384-[\w+/]{64}$/)),
  /** A CommonJS bundle that renders pages in Node. */
  renderer: fileNameSchema.nullable(),
});

const iconShapeSchema = z.array(
  z.tuple([
    z.enum(['path', 'circle', 'ellipse', 'line', 'polygon', 'polyline', 'rect']),
    z.record(z.string(), z.string()),
  ]),
);

export const remoteManifestSchema = buildSchema.extend({
  name: remoteNameSchema,
  container: z.string().regex(/^mfe_\w+$/),
  entry: fileNameSchema,
  budgetKb: z.number().positive(),
  dataVersion: remoteDeclarationSchema.shape.dataVersion,
  routes: z.array(z.object({ ...remoteRouteSchema.shape, iconShape: iconShapeSchema.optional() })),
  // What release 0.1.0 lacked has no default, so that its manifests parse to what was stored.
  slots: z
    .array(z.object({ ...contributionSchema.shape, iconShape: iconShapeSchema.optional() }))
    .optional(),
  flags: remoteDeclarationSchema.shape.flags,
  fields: remoteDeclarationSchema.shape.fields,
  needs: remoteDeclarationSchema.shape.needs,
  /** The singletons that the remote imports: the range it accepts and the names it uses. */
  shared: z.record(z.string(), z.object({ range: z.string(), imports: z.array(z.string()) })),
  pages: z.record(
    z.string(),
    z.object({ scripts: z.array(fileNameSchema), singletons: z.array(z.string()) }),
  ),
});

export const shellManifestSchema = buildSchema.extend({
  /** Runs before the first paint. */
  boot: fileNameSchema,
  scripts: z.array(fileNameSchema),
  /** What a signed-in user loads besides `scripts`: the chrome and supabase-js. */
  sessionScripts: z.array(fileNameSchema),
  /** The part of `sessionScripts` that is supabase-js. */
  clientScripts: z.array(fileNameSchema).optional(),
  fonts: z.array(z.object({ file: fileNameSchema, unicodeRange: z.string() })),
  singletons: z.record(
    z.string(),
    z.object({
      version: z.string(),
      exports: z.array(z.string()),
      /** Empty for those that are part of `scripts`. */
      scripts: z.array(fileNameSchema),
    }),
  ),
  /** The gzipped size of each script, in bytes. */
  sizes: z.record(z.string(), z.number()),
});

export type RemoteManifest = z.infer<typeof remoteManifestSchema>;
export type ShellManifest = z.infer<typeof shellManifestSchema>;

/** A build's files by name, without the manifest. */
export type BuildFiles = Map<string, Uint8Array>;

export interface Build<Manifest> {
  manifest: Manifest;
  files: BuildFiles;
  /** Gzipped JSON with each script's source map. Never served. */
  sourceMaps?: Uint8Array;
}

/** Beside a build's folder and not inside, so that uploading the folder to a CDN leaves them out. */
export function sourceMapsPath(directory: string): string {
  return `${resolve(directory)}.maps.gz`;
}

/** Each page and contribution: its key in `pages`, and the name of its chunk. */
export function listParts({
  routes,
  slots = [],
}: Pick<RemoteManifest, 'routes' | 'slots'>): { key: string; chunk: string }[] {
  return [
    ...routes.map(({ page }) => ({ key: page, chunk: page })),
    ...slots.map((slot) => ({ key: contributionKey(slot), chunk: slot.id })),
  ];
}

export function integrityOf(content: Uint8Array): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

export function shortHash(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

export function describeIssues(error: z.ZodError): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

export const SPANISH_ISSUES = { error: z.locales.es().localeError };
