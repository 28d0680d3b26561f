import { expect, it } from 'vitest';
import { readList } from '../prospect/read-list';

async function firstRecord(content: string) {
  return (await readList(Buffer.from(content), { source: 'lista' })).records[0];
}

it.each([
  [
    'Apollo',
    'First Name,Last Name,Title,Company,Email,Email Status,Contact Owner,Work Direct Phone,Mobile Phone,# Employees,Person Linkedin Url,Company City',
    "Ana,Ruiz,CTO,Alfa,ana@alfa.es,Verified,yo@mia.es,,'+34 600 111 222,120,linkedin.com/in/ana,Vigo",
  ],
  [
    'HubSpot',
    'Record ID,First Name,Last Name,Email,Phone Number,Job Title,Company Name,Country/Region,Lead Status',
    '9001112223,Ana,Ruiz,ana@alfa.es,600111222,CTO,Alfa,Spain,Closed',
  ],
  [
    'HubSpot in Spanish',
    'ID de registro,Nombre,Apellidos,Correo,Número de teléfono móvil,Cargo,Nombre de la empresa,Propietario del contacto',
    '9001112223,Ana,Ruiz,ana@alfa.es,+34600111222,CTO,Alfa,Luis Gil',
  ],
  [
    'Zoho',
    'Nombre,Apellidos,Nombre de Cuenta,Correo electrónico,Móvil,Título,Departamento',
    'Ana,Ruiz,Alfa,ana@alfa.es,+34600111222,CTO,Compras',
  ],
  [
    'LinkedIn',
    'Notes:\n"Some addresses are missing, see the settings."\n\nFirst Name,Last Name,URL,Email Address,Company,Position,Connected On,Phone',
    'Ana,Ruiz,https://www.linkedin.com/in/ana,ana@alfa.es,Alfa,CTO,01 Jan 2026,+34600111222',
  ],
  [
    'Pipedrive',
    'Person - Name,Person - Job title,Person - Email - Work,Person - Phone - Work,Organization - Name,Person - Owner',
    'Ana Ruiz,CTO,ana@alfa.es,+34600111222,Alfa,Luis Gil',
  ],
  [
    'Google',
    'First Name,Last Name,Organization Name,Organization Title,Photo,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value',
    'Ana,Ruiz,Alfa,CTO,https://fotos.example/1,Work,ana@alfa.es ::: a@gmail.com,Mobile,+34600111222',
  ],
  [
    'Outlook',
    'Nombre,Apellidos,Organización,Puesto,Teléfono del ayudante,Fax del trabajo,Teléfono del trabajo,Dirección de correo electrónico,Nombre del director',
    'Ana,Ruiz,Alfa,CTO,+34911000000,+34911000001,+34600111222,ana@alfa.es,Luis Gil',
  ],
  [
    'a spreadsheet of one’s own',
    'Cliente,Nombre,Rol,Dato 1,Contacto',
    'Alfa,Ana Ruiz,CTO,ana@alfa.es,+34 600 111 222',
  ],
])('reads the contacts of %s', async (_, header, row) => {
  expect(await firstRecord(`${header}\n${row}`)).toMatchObject({
    company_name: 'Alfa',
    full_name: 'Ana Ruiz',
    title: 'CTO',
    email: 'ana@alfa.es',
    phone: '+34600111222',
    tax_id: null,
    website: null,
  });
});

it.each([
  [
    'cryptic headers',
    'id,nom_estab,raz_social,codigo_act,nombre_act,per_ocu,cve_ent,entidad,cve_mun,municipio,telefono,correoelec\n' +
      '7,LA CANTERA,ROCAS ALFA SA DE CV,212321,Minería de arena,11 a 30 personas,26,SONORA,030,Hermosillo,016621234567,A@ALFA.MX',
    {
      company_name: 'ROCAS ALFA SA DE CV',
      keywords: 'LA CANTERA',
      region: 'Sonora',
      country: 'MX',
      phone: '+526621234567',
      company_size: '11-30',
    },
  ],
  [
    'a sales zone beside the department, and figures that look like phones',
    'No.;NIT;RAZON SOCIAL;REGIÓN;DEPARTAMENTO DOMICILIO;CIIU;MACROSECTOR;"INGRESOS\n2026"\n' +
      '1;900,111,222;ALFA SAS;Costa Atlántica;BOLIVAR;I5511 - Alojamiento en hoteles;SERVICIOS;3001234567',
    {
      tax_id: '900111222',
      region: 'Bolívar',
      activity_code: 'I5511',
      industry: 'Alojamiento en hoteles',
      phone: null,
    },
  ],
  [
    'a check digit in its own column',
    'RUT\tDV\tRazón social\tComuna\n76086428\t5\tALFA SPA\tProvidencia',
    { tax_id: '760864285', country: 'CL', flags: [] },
  ],
  [
    'a type that says more than the category',
    'tipo;categoria;nombre;direccion;provincia\nHotel;3 estrellas;EL MIRADOR;Mayor 1;Ávila',
    { company_name: 'EL MIRADOR', industry: 'Hotel', full_name: null, country: 'ES' },
  ],
  [
    'the headers of a map’s listings',
    'title,totalScore,city,countryCode,website,categoryName,url\n' +
      'El Tornillo,4.1,Cali,CO,,Ferretería,https://www.google.com/maps/search/?query=x',
    {
      company_name: 'El Tornillo',
      title: null,
      industry: 'Ferretería',
      flags: ['invalid_website'],
    },
  ],
  [
    'a kind of person, which is no trade',
    'nombre_prestador;clase_persona;NUM_EMP1;ubigeo\nALFA SAC;JURIDICO;12;150101',
    { industry: null, company_size: '12', country: 'PE' },
  ],
  [
    'headers that say nothing',
    'c1,c2,c3,c4\nB58818501,Alfa S.L.,www.alfa.es,Vigo',
    { tax_id: 'B58818501', company_name: 'Alfa S.L.', domain: 'alfa.es', city: 'Vigo' },
  ],
])('reads a register with %s', async (_, content, expected) => {
  expect(await firstRecord(content)).toMatchObject(expected);
});

it.each([
  ['Estado', 'Jalisco', 'Baja California', 0],
  ['Estado', 'Activa', 'Baja', 1],
  ['Estado', 'Cerrado ganado', 'Negociación', 0],
  ['Esta activa', 'Sí', 'No', 1],
  ['fecha_cancelacion', '00000000', '20240131', 1],
])('a column %s with %s and %s closes %i companies', async (header, first, second, closed) => {
  const content = `Empresa,${header}\nAlfa,${first}\nBeta,${second}`;
  expect((await readList(Buffer.from(content), { source: 'lista' })).rejected).toHaveLength(closed);
});

it('assumes no country for a list that spans several', async () => {
  const cities = ['Medellín', 'Cali', 'Bogotá', 'Pereira', 'Manizales', 'Lima'];
  const content = ['Empresa,Ciudad', ...cities.map((city) => `Alfa ${city},${city}`)].join('\n');
  const { plan, records } = await readList(Buffer.from(content), { source: 'lista' });

  expect(plan.country).toBeNull();
  expect(records.map(({ country }) => country).slice(-2)).toEqual(['CO', 'PE']);
});

it.each(['6,201', '6.201', '6 201', '6201.0'])('reads the activity code %s', async (code) => {
  expect(await firstRecord(`Empresa;CIIU\nAlfa;${code}`)).toMatchObject({ activity_code: '6201' });
});
