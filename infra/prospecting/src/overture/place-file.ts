import { MAX_UNPACKED_BYTES } from '@leadflow/contracts/lists/file-limits';
import {
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type AsyncBuffer,
  type RowGroup,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { BoundingBox } from '../places/geometry';
import { UnreadableFileError } from '../reading/table';
import { overturePlaceSchema, type OverturePlace } from './place-schema';

export type { AsyncBuffer };

export interface PlaceGroup {
  /** From 0. */
  firstRow: number;
  rowCount: number;
  /** Null when the file has no statistics. */
  box: BoundingBox | null;
  /** Reads every column that we use, or only some. `rows` count from the group's first, in order. */
  read(columns?: (keyof OverturePlace)[], rows?: readonly number[]): Promise<OverturePlace[]>;
}

export interface PlaceFile {
  /** The columns and their fields, as in `names` and `names.primary`. */
  paths: Set<string>;
  groups: PlaceGroup[];
}

export class PlaceSchemaError extends UnreadableFileError {}

function boxOf({ columns }: RowGroup): BoundingBox | null {
  const bound = (field: string, end: 'min' | 'max'): number => {
    const column = columns.find(({ meta_data }) => meta_data?.path_in_schema.join('.') === field);
    const statistics = column?.meta_data?.statistics;
    return Number(statistics?.[`${end}_value`] ?? statistics?.[end]);
  };
  const x = 'bbox.xmin';
  const y = 'bbox.ymin';
  const box: BoundingBox = [bound(x, 'min'), bound(y, 'min'), bound(x, 'max'), bound(y, 'max')];
  return box.every(Number.isFinite) ? box : null;
}

function parsePlace(row: unknown): OverturePlace {
  const parsed = overturePlaceSchema.safeParse(row);
  if (parsed.success) return parsed.data;
  const column = parsed.error.issues[0]?.path.join('.');
  throw new PlaceSchemaError(`La columna «${column}» no tiene el formato esperado.`);
}

/** Reads only the footer. Each row group is read when it is asked for. */
export async function openPlaceFile(file: AsyncBuffer): Promise<PlaceFile> {
  const metadata = await parquetMetadataAsync(file, { initialFetchSize: 16_384 });
  const paths = new Set(
    parquetSchema(metadata)
      .children.flatMap((column) => [column, ...column.children])
      .map(({ path }) => path.join('.')),
  );
  const used = Object.keys(overturePlaceSchema.shape).filter(
    (column) => paths.has(column) && !(column === 'categories' && paths.has('taxonomy')),
  );
  let rowsBefore = 0;
  const groups = metadata.row_groups.map((group): PlaceGroup => {
    const rowStart = rowsBefore;
    const rowCount = Number(group.num_rows);
    rowsBefore += rowCount;
    return {
      firstRow: rowStart,
      rowCount,
      box: boxOf(group),
      async read(wanted, rows) {
        if (rows?.length === 0) return [];
        if (group.total_byte_size > MAX_UNPACKED_BYTES) {
          throw new UnreadableFileError('Un grupo de filas es demasiado grande al descomprimirse.');
        }
        const first = rows?.[0] ?? 0;
        const last = rows?.at(-1) ?? rowCount - 1;
        const range = { rowStart: rowStart + first, rowEnd: rowStart + last + 1 };
        const columns = wanted ?? used;
        const span = await parquetReadObjects({ file, metadata, compressors, columns, ...range });
        return (rows?.map((row) => span[row - first]) ?? span).map(parsePlace);
      },
    };
  });
  return { paths, groups };
}
