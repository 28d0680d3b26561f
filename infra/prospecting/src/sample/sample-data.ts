export interface SampleCountry {
  name: string;
  legalForm: string;
  /** Pairs of city and region. */
  cities: readonly (readonly [string, string])[];
}

export const SAMPLE_COUNTRIES: readonly SampleCountry[] = [
  {
    name: 'Colombia',
    legalForm: 'S.A.S.',
    cities: [
      ['Bogotá', 'Bogotá'],
      ['Medellín', 'Antioquia'],
      ['Envigado', 'Antioquia'],
      ['Cali', 'Valle del Cauca'],
      ['Barranquilla', 'Atlántico'],
      ['Cartagena', 'Bolívar'],
    ],
  },
  {
    name: 'México',
    legalForm: 'S.A. de C.V.',
    cities: [
      ['Ciudad de México', 'Ciudad de México'],
      ['Guadalajara', 'Jalisco'],
      ['Monterrey', 'Nuevo León'],
      ['Puebla', 'Puebla'],
      ['Cancún', 'Quintana Roo'],
    ],
  },
  {
    name: 'España',
    legalForm: 'S.L.',
    cities: [
      ['Madrid', 'Madrid'],
      ['Barcelona', 'Barcelona'],
      ['Valencia', 'Valencia'],
      ['Sevilla', 'Sevilla'],
      ['Bilbao', 'Bizkaia'],
    ],
  },
  {
    name: 'Chile',
    legalForm: 'SpA',
    cities: [
      ['Santiago', 'Región Metropolitana'],
      ['Valparaíso', 'Valparaíso'],
    ],
  },
  {
    name: 'Argentina',
    legalForm: 'S.A.',
    cities: [
      ['Buenos Aires', 'CABA'],
      ['Rosario', 'Santa Fe'],
    ],
  },
  {
    name: 'Perú',
    legalForm: 'S.A.C.',
    cities: [
      ['Lima', 'Lima'],
      ['Arequipa', 'Arequipa'],
    ],
  },
];

/** The word that starts a company's name, and its activity. A repeated activity is more common. */
export const SAMPLE_TRADES: readonly (readonly [string, string])[] = [
  ['Software', 'Desarrollo de software'],
  ['Sistemas', 'Desarrollo de software'],
  ['Aplicaciones', 'Desarrollo de software'],
  ['Código', 'Desarrollo de software'],
  ['Datos', 'Consultoría informática'],
  ['Banco', 'Banca'],
  ['Pagos', 'Fintech y medios de pago'],
  ['Finanzas', 'Fintech y crédito'],
  ['Seguros', 'Aseguradora'],
  ['Alimentos', 'Elaboración de alimentos'],
  ['Lácteos', 'Elaboración de lácteos'],
  ['Panificadora', 'Panadería industrial'],
  ['Cárnicos', 'Procesamiento de carne'],
  ['Conservas', 'Elaboración de conservas'],
  ['Hotel', 'Hoteles'],
  ['Hostal', 'Hostales'],
  ['Restaurante', 'Restaurantes'],
  ['Viajes', 'Agencia de viajes'],
  ['Transportes', 'Transporte de carga por carretera'],
  ['Logística', 'Almacenamiento y logística'],
  ['Constructora', 'Construcción de edificios'],
  ['Inmobiliaria', 'Actividades inmobiliarias'],
  ['Materiales', 'Comercio al por mayor de materiales de construcción'],
  ['Distribuidora', 'Comercio al por mayor de alimentos'],
  ['Supermercados', 'Supermercados'],
  ['Tienda', 'Comercio electrónico'],
  ['Clínica', 'Clínicas y hospitales'],
  ['Laboratorios', 'Fabricación de medicamentos'],
  ['Colegio', 'Colegios'],
  ['Publicidad', 'Publicidad y marketing'],
  ['Abogados', 'Servicios jurídicos'],
  ['Consultores', 'Consultoría de gestión'],
  ['Plásticos', 'Fabricación de plásticos'],
  ['Confecciones', 'Confección de ropa'],
  ['Energía', 'Energías renovables'],
  ['Agrícola', 'Cultivo de frutas'],
  ['Minera', 'Minería de cobre'],
  ['Telecom', 'Telecomunicaciones'],
];

export const SAMPLE_SIZES = [
  '1-10',
  '11-50',
  '11-50',
  '51-200',
  '51-200',
  '201-500',
  '501-1000',
  '',
];

export const SAMPLE_TITLES = [
  'Gerencia General',
  'CEO',
  'CTO',
  'CFO',
  'Gerente de Compras',
  'Responsable de Compras',
  'Gerente Comercial',
  'Gerente de Marketing',
  'Gerente de Operaciones',
  'Responsable de Recursos Humanos',
];

export const GIVEN_NAMES = `Ana, Andrés, Camila, Carlos, Daniela, Diego, Elena, Felipe, Gabriela, Iván,
  Isabel, Javier, Laura, Lucía, Martín, Natalia, Óscar, Paula, Sofía, Tomás`;

export const FAMILY_NAMES = `Álvarez, Castro, Díaz, Fuentes, Gómez, Herrera, Ibáñez, Jiménez, Lozano, Muñoz,
  Navarro, Ortega, Peña, Ramírez, Rojas, Salazar, Torres, Vargas, Vega, Zamora`;

/** Joined in pairs, they make brands that sound real and belong to nobody in particular. */
export const BRAND_STARTS =
  'Alta, Bri, Cele, Dora, Eli, Fara, Gali, Lumi, Mira, Nori, Ori, Quena, Sola, Tali, Vela, Zafi';
export const BRAND_ENDS =
  'belia, cendo, dalia, fenia, lunda, mista, nexia, rondo, tesia, vanta, xis, zuna';
