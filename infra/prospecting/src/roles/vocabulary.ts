export const SENIORITIES = ['owner', 'executive', 'director', 'manager', 'staff'] as const;
export type Seniority = (typeof SENIORITIES)[number];

/** Words that name a rank. A title takes the highest that it has. */
export const RANK_WORDS: Readonly<Record<Seniority, string>> = {
  owner: `dueño, dueña, propietario, fundador, cofundador, co fundador, socio, socia, empresario,
    owner, founder, cofounder, co founder, partner`,
  executive: `presidente, vicepresidente, vice presidente, vp, svp, evp, president, vice president,
    chief, chairman, c level, c suite, alta dirección, alta gerencia`,
  director: 'director, subdirector, dirección, directivo, head, rector, decano',
  manager: `gerente, subgerente, gerencia, jefe, jefa, jefatura, responsable, encargado, líder,
    coordinador, supervisor, administrador, manager, mgr, lead, gte`,
  staff: `analista, especialista, ingeniero, técnico, consultor, asesor, ejecutivo, representante,
    agente, operario, profesional, analyst, specialist, engineer, consultant, executive,
    representative, associate`,
};

/** These make a title junior whatever follows: an "asistente de gerencia" manages nobody. */
export const ASSISTANT_WORDS = `asistente, auxiliar, secretario, ayudante, becario, practicante,
  pasante, aprendiz, assistant, intern, trainee, secretary`;

export interface DepartmentEntry {
  label: string;
  words: string;
  /** Titles of the department's chief. */
  chiefs?: string;
  /** Titles that name the department and no rank. */
  trades?: string;
}

export const DEPARTMENTS = {
  general: {
    label: 'Dirección general',
    words: '',
    chiefs: `ceo, gerente general, gerencia general, director general, dirección general,
      director ejecutivo, director gerente, presidente ejecutivo, consejero delegado,
      representante legal, administrador único, general manager, managing director, country manager,
      executive director, chief executive, chief executive officer`,
  },
  sales: {
    label: 'Ventas',
    words: `ventas, comercial, desarrollo de negocio, cuentas clave, negocios, sales, revenue,
      business development, account, commercial`,
    chiefs: 'cro, cso, cco',
    trades: 'vendedor, kam, sdr, bdr',
  },
  marketing: {
    label: 'Marketing',
    words: `marketing, mercadeo, mercadotecnia, marca, publicidad, comunicación, growth, brand,
      communications`,
    chiefs: 'cmo',
  },
  technology: {
    label: 'Tecnología',
    words: `tecnología, sistemas, ti, tic, it, informática, software, ingeniería, datos, innovación,
      transformación digital, ciberseguridad, technology, technical, engineering, information, data`,
    chiefs: 'cto, cio, ciso, cdo',
    trades: 'desarrollador, programador, developer',
  },
  finance: {
    label: 'Finanzas',
    words: `finanzas, financiero, contabilidad, contable, tesorería, finance, financial, accounting,
      treasury`,
    chiefs: 'cfo',
    trades: 'contador, tesorero, contralor, controller, accountant',
  },
  purchasing: {
    label: 'Compras',
    words: `compras, adquisiciones, abastecimiento, aprovisionamiento, suministros, procurement,
      purchasing, sourcing`,
    trades: 'comprador, buyer',
  },
  people: {
    label: 'Recursos humanos',
    words: `recursos humanos, rrhh, rr hh, rh, talento, talento humano, gestión humana, capital humano,
      personal, personas, selección, hr, human resources, people, talent`,
    chiefs: 'chro',
    trades: 'reclutador, recruiter',
  },
  operations: {
    label: 'Operaciones',
    words: 'operaciones, operativo, producción, planta, operations, operating, production, plant',
    chiefs: 'coo',
  },
  logistics: {
    label: 'Logística',
    words: 'logística, cadena de suministro, almacén, flota, logistics, supply chain, warehouse',
  },
  legal: { label: 'Legal', words: 'legal, jurídico, cumplimiento, compliance, counsel' },
  product: { label: 'Producto', words: 'producto, product', chiefs: 'cpo' },
  service: {
    label: 'Atención al cliente',
    words: `servicio al cliente, atención al cliente, experiencia de cliente, soporte, posventa,
      customer, support`,
  },
  quality: { label: 'Calidad', words: 'calidad, quality' },
  maintenance: { label: 'Mantenimiento', words: 'mantenimiento, maintenance' },
  projects: { label: 'Proyectos', words: 'proyectos, obra, project, pmo' },
  administration: {
    label: 'Administración',
    words: 'administración, administrativo, administration, administrative, office',
  },
} as const satisfies Record<string, DepartmentEntry>;

export type Department = keyof typeof DEPARTMENTS;
