import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants, gunzip, gzip } from 'node:zlib';

import type { Sql } from '@leadflow/contracts/database/sql';
import { typed } from '@leadflow/runtime/database/typed';

import { type BuildFiles, integrityOf } from '../manifest';

// The two highest levels take ten times as long, at every first start, to save a tenth.
const BROTLI_QUALITY = 9;
// Worth 0.4 s for the shell, which every first visit waits for. Level 11 takes 1.1 s, for 1% less.
const CRITICAL_BROTLI_QUALITY = 10;

export interface StoredFile {
  gzip: Uint8Array;
  brotli: Uint8Array;
}

export type PackedFiles = Map<string, StoredFile>;

export const unzip = promisify(gunzip);

/** Compresses files, by hash, and the `critical` ones harder. Done before the transaction that stores them. */
export async function packFiles(files: BuildFiles, critical: string[] = []): Promise<PackedFiles> {
  const packed = [...files].map(async ([name, content]) => {
    const quality = critical.includes(name) ? CRITICAL_BROTLI_QUALITY : BROTLI_QUALITY;
    const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
    const stored = {
      gzip: await promisify(gzip)(content, { level: constants.Z_BEST_COMPRESSION }),
      brotli: await promisify(brotliCompress)(content, { params }),
    };
    return [integrityOf(content), stored] as const;
  });
  return new Map(await Promise.all(packed));
}

export async function storeFiles(sql: Sql, files: PackedFiles): Promise<void> {
  const base64 = (content: Uint8Array): string => Buffer.from(content).toString('base64');
  const rows = [...files].map(([integrity, file]) => ({
    integrity,
    gzip: base64(file.gzip),
    brotli: base64(file.brotli),
  }));
  await sql.query(
    `insert into private.release_files (integrity, gzip, brotli)
     select integrity, decode(gzip, 'base64'), decode(brotli, 'base64')
     from jsonb_to_recordset($1::jsonb) as file (integrity text, gzip text, brotli text)
     on conflict (integrity) do update set gzip = excluded.gzip, brotli = excluded.brotli
     where (release_files.gzip, release_files.brotli) <> (excluded.gzip, excluded.brotli)`,
    [rows],
  );
}

export async function readStoredFile(sql: Sql, integrity: string): Promise<StoredFile | null> {
  const file = await typed(sql)
    .selectFrom('private.release_files')
    .select(['gzip', 'brotli'])
    .where('integrity', '=', integrity)
    .executeTakeFirst();
  return file ?? null;
}

/** Whether both encodings of a stored file hold the bytes that its hash promises. */
export async function isIntact(file: StoredFile, integrity: string): Promise<boolean> {
  try {
    const copies = await Promise.all([unzip(file.gzip), promisify(brotliDecompress)(file.brotli)]);
    return copies.every((content) => integrityOf(content) === integrity);
  } catch {
    return false;
  }
}
