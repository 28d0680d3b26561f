import type { Database, Sql } from '@leadflow/contracts/database/sql';
import { NO_IDENTIFYING_COLUMN, identifiesLeads } from '@leadflow/contracts/lists/column-fields';
import type { UploadChoices, UploadPurpose } from '@leadflow/contracts/lists/uploads';
import { NORMALISER_VERSION } from '@leadflow/prospecting/importing/directory-row';
import { cleanText } from '@leadflow/prospecting/normalise/clean-text';
import type { OpenOptions } from '@leadflow/prospecting/reading/open-file';
import { UnreadableFileError } from '@leadflow/prospecting/reading/table';
import { typed } from '@leadflow/runtime/database/typed';
import { HttpError } from '../../../platform/http/http-error';
import { correctedColumns } from './custom-columns';
import { deleteDraft } from './delete-draft';
import type { Inspection } from './reader-messages';
import { loadFile, storeFile, type FileContent } from './stored-file';
import { parseUpload, readingPlanOf, type UnparsedUpload, type UploadRow } from './upload-row';
import { checkWorkChoices } from './value-choices';
import { withFileReader } from './with-file-reader';

export interface NewUpload extends OpenOptions {
  companyId: string | null;
  userId: string | null;
  purpose: UploadPurpose;
  fileName: string;
}

const INSPECTION_MILLISECONDS = 180_000;
const MAX_DRAFTS_PER_USER = 5;
const LARGE_FILE_BYTES = 5 * 1024 * 1024;

export function isLarge({ byte_size }: Pick<UploadRow, 'byte_size'>): boolean {
  return byte_size > LARGE_FILE_BYTES;
}

/** Large files take turns, since each may need gigabytes. */
let largeFileTurn: Promise<unknown> = Promise.resolve();

async function inspect(
  database: Database,
  id: string,
  { sheet, encoding }: OpenOptions,
): Promise<Inspection> {
  const draft = await typed(database)
    .selectFrom('uploads')
    .select(['byte_size', 'purpose'])
    .where('id', '=', id)
    .executeTakeFirst();
  const run = async (): Promise<Inspection> => {
    const content = await loadFile(database, id);
    const deadline = AbortSignal.timeout(INSPECTION_MILLISECONDS);
    return withFileReader(deadline, (reader) =>
      reader.open({ content, sheet, encoding, purpose: draft?.purpose }),
    ).catch((error) => {
      if (!deadline.aborted) throw error;
      throw new UnreadableFileError('El archivo tarda demasiado en leerse. Divídelo en varios.');
    });
  };
  if (draft === undefined || !isLarge(draft)) return run();
  const inspection = largeFileTurn.then(run);
  largeFileTurn = inspection.catch(() => null);
  return inspection;
}

async function saveDraft(sql: Sql, id: string, changes: Partial<UploadRow>): Promise<UploadRow> {
  const columns = `total_rows, sheets, sheet, encoding, header_line, headers, mapping, custom,
    country, sample, column_values, value_choices`;
  const [draft] = await sql.query<UnparsedUpload>(
    `update public.uploads as upload
     set (${columns}) = (select ${columns} from jsonb_populate_record(upload, $2::jsonb))
     where id = $1 and status = 'draft'
     returning *`,
    [id, changes],
  );
  if (draft === undefined) throw new HttpError(409, 'not_a_draft', 'Esta carga ya se inició.');
  return parseUpload(draft);
}

/** Phones in a file that gives no hint of a country were most likely dialled from the company's. */
async function diallingCountry(
  sql: Sql,
  { companyId }: NewUpload,
  { mapping }: Inspection,
): Promise<string | null> {
  if (!mapping.includes('phone') || mapping.includes('country')) return null;
  const company = await typed(sql)
    .selectFrom('companies')
    .select('country')
    .where('id', '=', companyId)
    .executeTakeFirst();
  return company?.country ?? null;
}

/** Stores a file and works out how to read it. Nothing is kept of one that cannot be read. */
export async function createDraft(
  database: Database,
  upload: NewUpload,
  content: FileContent,
): Promise<UploadRow> {
  const fileName = cleanText(upload.fileName.replace(/^.*[/\\]/, '').slice(0, 200)) ?? 'archivo';
  const [{ id, abandoned } = { id: '', abandoned: [] }] = await database.query<{
    id: string;
    abandoned: string[];
  }>(
    `insert into public.uploads (company_id, user_id, purpose, file_name)
     values ($1, $2, $3, $4)
     returning id, array(
       select id from public.uploads
       where company_id = $1 and user_id = $2 and status = 'draft'
       order by created_at desc offset ${MAX_DRAFTS_PER_USER - 1}
     ) as abandoned`,
    [upload.companyId, upload.userId, upload.purpose, fileName],
  );
  for (const draftId of abandoned) await deleteDraft(database, draftId);
  try {
    await storeFile(database, id, content);
    const inspection = await inspect(database, id, upload);
    const country = inspection.country ?? (await diallingCountry(database, upload, inspection));
    const custom = await correctedColumns(database, upload.companyId, inspection, { country });
    return await saveDraft(database, id, { ...inspection, custom, country });
  } catch (error) {
    await deleteDraft(database, id);
    throw error;
  }
}

export async function applyChoices(
  database: Database,
  draft: UploadRow,
  { sheet, encoding, mapping, custom, country, values }: UploadChoices,
): Promise<UploadRow> {
  await checkWorkChoices(database, draft, { mapping, values });
  const changesSheet = sheet !== undefined && sheet !== draft.sheet;
  const changesEncoding = encoding !== undefined && encoding !== draft.encoding;
  const options = {
    sheet: sheet ?? draft.sheet ?? undefined,
    encoding: encoding ?? draft.encoding ?? undefined,
  };
  const isReadAgain = draft.status === 'draft' && (changesSheet || changesEncoding);
  const suggested = isReadAgain ? await inspect(database, draft.id, options) : null;
  // The rows are the same ones, so a country that they do not show stays.
  if (suggested !== null && !changesSheet) suggested.country ??= draft.country;
  const columnCount = (suggested ?? draft).headers.length;
  if (mapping !== undefined && mapping.length !== columnCount) {
    throw new HttpError(400, 'invalid_mapping', `El archivo tiene ${columnCount} columnas.`);
  }
  const corrections = { mapping, custom, country };
  return saveDraft(database, draft.id, {
    ...suggested,
    custom: await correctedColumns(database, draft.company_id, suggested ?? draft, corrections),
    ...(mapping === undefined ? {} : { mapping }),
    ...(country === undefined ? {} : { country }),
    ...(values === undefined ? {} : { value_choices: values }),
  });
}

/** Turns a draft into an import. The caller queues the work in the same transaction. */
export async function beginImport(sql: Sql, draft: UploadRow): Promise<UploadRow> {
  if (!identifiesLeads(draft.mapping)) throw new UnreadableFileError(NO_IDENTIFYING_COLUMN);
  const started = await typed(sql)
    .updateTable('uploads')
    .set({ status: 'importing', sample: [], column_values: [] })
    .where('id', '=', draft.id)
    .where('status', '=', 'draft')
    .returningAll()
    .executeTakeFirst();
  if (started === undefined) throw new HttpError(409, 'not_a_draft', 'Esta carga ya se inició.');
  const upload = parseUpload(started);

  if (upload.purpose === 'directory') {
    await typed(sql)
      .insertInto('directories')
      .values({
        company_id: upload.company_id,
        upload_id: upload.id,
        name: upload.file_name,
        reading_plan: readingPlanOf(upload),
        normaliser_version: NORMALISER_VERSION,
      })
      .execute();
  }
  return upload;
}
