import { remoteNameSchema } from '@leadflow/contracts/remotes/declaration';
import { UserFacingError } from '@leadflow/runtime/user-facing-error';
import { z, type ZodType } from 'zod';

import { describeIssues, SPANISH_ISSUES, versionSchema } from '../manifest';
import { buildUploadSchema, fromUpload } from './build-upload';
import { listHistory, listRemotes, verifyReleases } from './list-releases';
import { createPreview, type Signer } from './previews';
import { publishRelease } from './publish-release';
import { listErrors } from './release-errors';
import type { Operator } from './release-store';
import { rollBack } from './roll-back';
import { setCanary } from './set-canary';
import { disableRemote, promoteRelease, unpinRemote } from './switch-release';
import { createToken, listTokens, revokeToken, type TokenIdentity } from './tokens';

const MINUTES_IN_A_WEEK = 7 * 24 * 60;
const MAX_CANARY_COMPANIES = 50;

export interface Caller extends Operator {
  secrets: Signer;
  /** Confines the caller to its remote. Null for an administrator, and for whoever has the database. */
  token: TokenIdentity | null;
}

export class InvalidInputError extends UserFacingError {}
export class ForbiddenError extends UserFacingError {}

export interface Operation<Input, Reply> {
  method: 'GET' | 'POST';
  /** Under `/functions/v1`. */
  path: string;
  /** Checks its input, whatever the type says. */
  run(caller: Caller, input: Input): Promise<Reply>;
}

/** Every input has `remote`, which a token sets to its own: no operation can forget the check. */
function operation<Input, Parsed extends { remote?: string }, Reply>(
  route: `${'GET' | 'POST'} /${string}`,
  schema: ZodType<Parsed, Input>,
  act: (caller: Caller, input: Parsed) => Promise<Reply>,
): Operation<Input, Reply> {
  return {
    method: route.startsWith('GET') ? 'GET' : 'POST',
    path: route.slice(route.indexOf('/')),
    async run(caller, input) {
      const { data, error } = schema.safeParse(input, SPANISH_ISSUES);
      if (error) throw new InvalidInputError(describeIssues(error));
      const { token } = caller;
      if (!token) return act(caller, data);
      if (data.remote !== undefined && data.remote !== token.remote) {
        throw new ForbiddenError(
          `Este token es de ${token.remote}, y no sirve para ${data.remote}.`,
        );
      }
      return act(caller, { ...data, remote: token.remote });
    },
  };
}

const oneRemote = z.object({ remote: remoteNameSchema });
const anyRemote = oneRemote.partial();
const oneRelease = oneRemote.extend({ version: versionSchema });

function line(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^\P{Cc}*$/u, 'debe ser una sola línea de texto');
}

/** What can be done with releases: by the command on a database, and by anyone over HTTP. */
export const OPERATIONS = {
  list: operation('GET /releases', anyRemote, ({ database }, { remote }) =>
    listRemotes(database, remote),
  ),
  history: operation(
    'GET /releases/history',
    anyRemote.extend({ before: z.coerce.number().int().optional() }),
    ({ database }, filter) => listHistory(database, filter),
  ),
  verify: operation('GET /releases/verification', anyRemote, (caller, { remote }) =>
    verifyReleases(caller.database, caller, remote),
  ),
  errors: operation(
    'GET /releases/errors',
    oneRelease.partial({ version: true }),
    ({ database }, { remote, version }) => listErrors(database, remote, version),
  ),
  publish: operation(
    'POST /releases/publish',
    oneRemote.extend({
      build: buildUploadSchema,
      version: z.string().optional(),
      baseUrl: z.string().optional(),
    }),
    (caller, { remote, build, ...options }) =>
      publishRelease(caller, fromUpload(remote, build), options),
  ),
  promote: operation('POST /releases/promote', oneRelease, (caller, { remote, version }) =>
    promoteRelease(caller, remote, version),
  ),
  canary: operation(
    'POST /releases/canary',
    oneRelease.extend({
      percent: z.number(),
      companies: z.array(line(300)).max(MAX_CANARY_COMPANIES).default([]),
    }),
    (caller, { remote, version, percent, companies }) =>
      setCanary(caller, remote, version, percent, companies),
  ),
  rollback: operation(
    'POST /releases/rollback',
    oneRemote.extend({ from: versionSchema.nullish(), to: versionSchema.optional() }),
    async (caller, { remote, ...confirmed }) => ({
      version: await rollBack(caller, remote, confirmed),
    }),
  ),
  disable: operation('POST /releases/disable', oneRemote, (caller, { remote }) =>
    disableRemote(caller, remote),
  ),
  unpin: operation('POST /releases/unpin', oneRemote, (caller, { remote }) =>
    unpinRemote(caller, remote),
  ),
  preview: operation(
    'POST /releases/preview',
    oneRelease.extend({ minutes: z.number().int().min(1).max(MINUTES_IN_A_WEEK).default(60) }),
    (caller, request) =>
      createPreview(caller, caller.secrets, { ...request, tokenId: caller.token?.id ?? null }),
  ),
  listTokens: operation('GET /releases/tokens', anyRemote, ({ database }, { remote }) =>
    listTokens(database, remote),
  ),
  createToken: operation(
    'POST /releases/tokens',
    oneRemote.extend({ label: line(60).optional() }),
    (caller, { remote, label }) => {
      // Otherwise, revoking a leaked token would not shut its holder out.
      if (caller.token) {
        throw new ForbiddenError('Un token no crea otros. Pídelo a un administrador.');
      }
      return createToken(caller, remote, label || null);
    },
  ),
  revokeToken: operation(
    'POST /releases/tokens/revoke',
    anyRemote.extend({ id: line(40) }),
    (caller, { id, remote }) => revokeToken(caller, id, remote),
  ),
};
