import type { ServiceReply } from './loopback-service';
import { type SourceStandIn, startSourceStandIn } from './source-faults';

export type SocrataRow = Record<string, string | undefined>;

export const SUPPLIERS_PATH = '/resource/qmzu-gj57.json';
const REGISTRATIONS_PATH = '/resource/c82u-588k.json';

type RowTest = (row: SocrataRow) => boolean;

/** The few SoQL conditions that the stand-in knows. NITs are text, so they must be quoted. */
function readCondition(condition: string): RowTest | null {
  const [, column = '', value] = /^(\w+) = '([^']*)'$/.exec(condition) ?? [];
  if (value !== undefined) return (row) => row[column] === value;

  const [, upper = '', part] = /^upper\((\w+)\) not like '%([^']*)%'$/.exec(condition) ?? [];
  if (part !== undefined) return (row) => row[upper]?.toUpperCase().includes(part) === false;

  const list = /^nit in \(('[\w.-]+'(?:,'[\w.-]+')*)\)$/.exec(condition)?.[1];
  return list === undefined ? null : (row) => list.includes(`'${row.nit}'`);
}

function answerQuery(rows: SocrataRow[], query: URLSearchParams): ServiceReply {
  const tests = (query.get('$where')?.split(' AND ') ?? []).map(readCondition);
  if (tests.includes(null)) return { status: 400, json: { message: 'Could not parse SoQL query' } };

  // Accents are not folded: a query that has one misses the damaged data.
  const words = query.get('$q')?.toLowerCase().split(' ') ?? [];
  const found = rows.filter((row) => {
    const text = Object.values(row).join(' ').toLowerCase();
    return tests.every((test) => test?.(row)) && words.every((word) => text.includes(word));
  });

  const offset = Number(query.get('$offset') ?? 0);
  // Without an order, pages overlap.
  const start = query.get('$order') === ':id' ? offset : 0;
  const columns = query.get('$select')?.split(',');
  const page = found.slice(start, start + Number(query.get('$limit') ?? 1000));
  return {
    json: page.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([name]) => columns?.includes(name) ?? true)),
    ),
  };
}

/** An active company, with the register's own ways of saying "nothing". */
export function supplier(fields: SocrataRow): SocrataRow {
  return {
    esta_activa: 'Si',
    tipo_empresa: 'SOCIEDAD POR ACCIONES SIMPLIFICADA',
    es_grupo: 'No',
    es_entidad: 'No',
    pais: 'CO',
    departamento: 'Antioquia',
    municipio: 'MEDELLiN',
    correo: 'No Provisto',
    telefono: 'No Provisto',
    sitio_web: 'No Definido',
    n_mero_doc_representante_legal: '1000000001',
    ...fields,
  };
}

export function registration(nit: string, ciiu: string, state = 'ACTIVA'): SocrataRow {
  return { nit, cod_ciiu_act_econ_pri: ciiu, estado_matricula: state };
}

/** datos.gov.co, with the SECOP II suppliers and RUES. */
export function startSecop(
  suppliers: SocrataRow[],
  registrations: SocrataRow[] = [],
): Promise<SourceStandIn> {
  return startSourceStandIn(({ url }) => {
    const rows = { [SUPPLIERS_PATH]: suppliers, [REGISTRATIONS_PATH]: registrations }[url.pathname];
    return rows
      ? answerQuery(rows, url.searchParams)
      : { status: 404, json: { message: 'Not found' } };
  });
}
