import { z } from 'zod';

import { declaredFieldSchema, declaredFlagSchema, needsSchema } from './declared-data';
import { SLOT_NAMES } from './slots';

export const remoteNameSchema = z
  .string()
  .regex(
    /^mfe-[a-z0-9]+(-[a-z0-9]+)*$/,
    'debe empezar por «mfe-» y llevar solo minúsculas, cifras y guiones',
  )
  .max(40);

const sidebarEntrySchema = z.strictObject({
  label: z.string().min(1).max(40),
  /** A Lucide icon, by its kebab-case name. */
  icon: z.string().regex(/^[a-z0-9-]+$/),
  /** Entries of all remotes are sorted together, lowest first. */
  order: z.number().int(),
  /** The heading that the entry is listed under. */
  group: z.string().min(1).max(30).optional(),
  badge: z.enum(['active-jobs']).optional(),
});

const preloadSchema = z
  .string()
  .max(300)
  .regex(
    /^\/(rest|functions)\/v1(\/[\w-]+)+(\?[^\s#]+)?$/,
    'debe tener la forma /rest/v1/ruta o /functions/v1/ruta',
  );

export const remoteRouteSchema = z.strictObject({
  /** Paths under `/dashboard` get the dashboard's chrome. A trailing `/*` claims the subtree. */
  path: z
    .string()
    .regex(/^(\/|(\/[a-z0-9][a-z0-9-]*)+(\/\*)?)$/, 'debe tener la forma /ruta o /ruta/*'),
  /** A key of the entry's `pages`. */
  page: z.string().regex(/^[a-z0-9-]+$/),
  title: z.string().min(1).max(80),
  /** `guest` is `public`, except that a signed-in user is sent to the dashboard. */
  permission: z.enum(['guest', 'public', 'user', 'admin']).default('user'),
  /** A feature flag that must be enabled, with its dependencies. */
  feature: z.string().min(1).optional(),
  /** Whether the server sends the page as HTML. Needs `src/prerender.ts`. */
  prerender: z.boolean().optional(),
  /** Gzipped JavaScript needed to show the route on a first visit, the shell's included. */
  firstLoadBudgetKb: z.number().positive().optional(),
  /** GET requests for the page's first data, sent beside the shell's download. See `preloadedQuery`. */
  preload: z.array(preloadSchema).max(6).optional(),
  sidebar: sidebarEntrySchema.optional(),
});

export const contributionSchema = z.strictObject({
  slot: z.enum(SLOT_NAMES),
  /** A key of that slot in the entry's `slots`, and the name of its chunk. */
  id: z.string().regex(/^[a-z0-9-]{1,40}$/),
  /** The text of its tab, button or heading. */
  label: z.string().min(1).max(40),
  icon: sidebarEntrySchema.shape.icon.optional(),
  /** The contributions of all remotes are sorted together, lowest first. */
  order: z.number().int().default(100),
  permission: z
    .enum(['user', 'write', 'buy', 'manage_company', 'own_company', 'admin'])
    .default('user'),
  feature: z.string().min(1).optional(),
});

/** A remote's `remote.json`: all that the shell knows of it before fetching its code. */
export const remoteDeclarationSchema = z.strictObject({
  name: remoteNameSchema,
  /** Gzipped JavaScript of the whole remote. */
  budgetKb: z.number().positive(),
  /** Raised by a version that writes data which earlier ones cannot read. 1 by default. */
  dataVersion: z.int32().positive().optional(),
  routes: z.array(remoteRouteSchema).default([]),
  slots: z.array(contributionSchema).max(50).optional(),
  flags: z.array(declaredFlagSchema).max(20).optional(),
  fields: z.array(declaredFieldSchema).max(20).optional(),
  needs: needsSchema.optional(),
});

export type SidebarEntry = z.infer<typeof sidebarEntrySchema>;
export type RemoteRoute = z.infer<typeof remoteRouteSchema>;
export type DeclaredContribution = z.infer<typeof contributionSchema>;
export type RemoteDeclaration = z.infer<typeof remoteDeclarationSchema>;
