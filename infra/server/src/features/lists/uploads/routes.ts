import { CURRENCIES } from '@leadflow/contracts/fields/currencies';
import { COLUMN_FIELDS } from '@leadflow/contracts/lists/column-fields';
import { LOCAL_CURRENCY } from '@leadflow/contracts/lists/custom-columns';
import { MAX_FILE_COLUMNS } from '@leadflow/contracts/lists/file-limits';
import { MAX_CHOSEN_VALUES, UPLOAD_PURPOSES } from '@leadflow/contracts/lists/uploads';
import { resolveCountry } from '@leadflow/prospecting/places/resolve-place';
import { UnreadableFileError } from '@leadflow/prospecting/reading/table';
import type { Context } from 'hono';
import { z } from 'zod';
import type { ServerContext } from '../../../platform/context';
import type { RequestEnvironment, Routes } from '../../../platform/feature';
import { requireAdmin, requireCaller, requireSeat } from '../../../platform/http/caller';
import { HttpError } from '../../../platform/http/http-error';
import { enforceRateLimit } from '../../../platform/http/rate-limit';
import { readBody, validate } from '../../../platform/http/validation';
import { download } from '../../leads/exports/download';
import { columnChoiceSchema } from '../directories/stored-reading';
import { auditRemoval } from './audit-removal';
import { deleteDraft } from './delete-draft';
import { applyChoices, beginImport, createDraft } from './drafts';
import { mergedSheet } from './merged-rows';
import { previewOf } from './preview';
import { importQueueFor, jobDataOf, undoQueue } from './queues';
import { rejectedSheet } from './rejected-sheet';
import { beginUndo } from './undo';
import { findUpload, type UploadRow, valueChoiceSchema } from './upload-row';

type Request = Context<RequestEnvironment>;

const PARSING_RATE = { name: 'upload', limit: 60, windowSeconds: 600 };

const encodingSchema = z
  .string()
  .regex(/^[\w-]{1,40}$/, 'La codificación no es válida.')
  .optional();

const newUploadSchema = z
  .object({
    purpose: z.enum(UPLOAD_PURPOSES),
    name: z.string().min(1),
    sheet: z.string().optional(),
    encoding: encodingSchema,
    shared: z.stringbool().default(false),
  })
  .refine(
    ({ shared, purpose }) => !shared || purpose === 'directory',
    'Solo se pueden compartir directorios.',
  );

const choicesSchema = z.strictObject({
  sheet: z.string().max(200).optional(),
  encoding: encodingSchema,
  mapping: z.array(z.enum(COLUMN_FIELDS).nullable()).max(MAX_FILE_COLUMNS).optional(),
  custom: z
    .array(
      columnChoiceSchema.extend({
        currency: z.enum([...CURRENCIES, LOCAL_CURRENCY, '$']).nullable(),
      }),
    )
    .max(MAX_FILE_COLUMNS)
    .optional(),
  values: z
    .array(
      valueChoiceSchema.extend({ value: z.string().regex(/^[^\p{Cc}\p{Surrogate}]{1,200}$/u) }),
    )
    .max(2 * MAX_CHOSEN_VALUES)
    .optional(),
  country: z
    .string()
    .refine((code) => resolveCountry(code) === code, 'El país debe ser un código como CO o ES.')
    .nullish(),
});

/** Row-level security decides: a company's own uploads, and the shared ones for administrators. */
async function requireUpload(request: Request, access: 'read' | 'write'): Promise<UploadRow> {
  const caller = await requireCaller(request);
  const upload = await findUpload(caller, validate(z.guid(), request.req.param('id')));
  if (upload === undefined) throw new HttpError(404, 'not_found', 'Esta carga ya no existe.');
  if (access === 'write' && upload.company_id !== null) await requireSeat(caller);
  return upload;
}

function explainingFiles(
  handle: (request: Request) => Promise<Response>,
): (request: Request) => Promise<Response> {
  return (request) =>
    handle(request).catch((error: unknown) => {
      if (!(error instanceof UnreadableFileError)) throw error;
      throw new HttpError(422, 'unreadable_file', error.message);
    });
}

export function addUploadRoutes(routes: Routes, context: ServerContext): void {
  const { database, queue } = context;

  async function receive(request: Request): Promise<Response> {
    const caller = await requireCaller(request);
    const { purpose, name, sheet, encoding, shared } = validate(
      newUploadSchema,
      request.req.query(),
    );
    await (shared ? requireAdmin(request) : requireSeat(caller));
    if (request.req.header('content-type')?.startsWith('multipart/')) {
      throw new HttpError(415, 'multipart', 'Envía el archivo como cuerpo, sin formulario.');
    }
    await enforceRateLimit(context, PARSING_RATE, caller.userId);
    const companyId = shared ? null : caller.companyId;
    const draft = await createDraft(
      database,
      { companyId, userId: caller.userId, purpose, fileName: name, sheet, encoding },
      request.req.raw.body ?? [],
    );
    return request.json(await previewOf(database, draft), 201);
  }

  async function readCorrectedDraft(request: Request): Promise<UploadRow> {
    const draft = await requireUpload(request, 'write');
    const choices = await readBody(request, choicesSchema);
    if (choices.sheet !== undefined || choices.encoding !== undefined) {
      await enforceRateLimit(context, PARSING_RATE, draft.user_id ?? draft.id);
    }
    return applyChoices(database, draft, choices);
  }

  async function preview(request: Request): Promise<Response> {
    return request.json(await previewOf(database, await readCorrectedDraft(request)));
  }

  async function start(request: Request): Promise<Response> {
    const draft = await readCorrectedDraft(request);
    const started = await database.transaction(async (sql) => {
      const upload = await beginImport(sql, draft);
      await queue.enqueue(importQueueFor(upload), jobDataOf(upload), { sql });
      return upload;
    });
    return request.json(started, 202);
  }

  routes.post('/uploads', explainingFiles(receive));
  routes.post('/uploads/:id/preview', explainingFiles(preview));
  routes.post('/uploads/:id/start', explainingFiles(start));

  routes.get('/uploads/:id/rejected', async (request) => {
    const sheet = rejectedSheet(database, await requireUpload(request, 'read'));
    return download('filas-rechazadas', sheet, { format: 'csv', separator: ';' });
  });

  routes.get('/uploads/:id/merged', async (request) => {
    const sheet = mergedSheet(database, await requireUpload(request, 'read'));
    return download('filas-duplicadas', sheet, { format: 'csv', separator: ';' });
  });

  routes.delete('/uploads/:id', async (request) => {
    const { userId } = await requireCaller(request);
    const upload = await requireUpload(request, 'write');
    const { id } = upload;
    await deleteDraft(database, id);
    await database.transaction(async (sql) => {
      await auditRemoval(sql, id, userId);
      if (await beginUndo(sql, id)) await queue.enqueue(undoQueue.name, jobDataOf(upload), { sql });
    });
    return request.json({ id }, 202);
  });
}
