import { seedLeads } from '@testing/leads';
import { sharedStack } from '@testing/stack';
import { expect, test } from 'vitest';

import { leadSheet } from './lead-sheet';

const stack = await sharedStack();

test('an export has each lead once, though scores change while it is downloaded', async () => {
  const ana = await stack.signUp();
  const middling = Array.from({ length: 120 }, (_, number) => `Empresa ${number}`);
  const [falls, rises] = await seedLeads(stack, ana, [
    { company_name: 'Baja', quality_score: 90 },
    { company_name: 'Sube', quality_score: 10 },
    { company_name: 'Ajena', stage: 'ganado' },
    ...middling.map((company_name) => ({ company_name })),
  ]);

  const { headers, batches } = await leadSheet(stack.context.database, ana.companyId, {
    filter: { stages: ['nuevo'] },
    format: 'csv',
  });
  await stack.sql(
    'update public.leads set quality_score = 100 - quality_score where id in ($1, $2)',
    [falls, rises],
  );
  const names = [];
  for await (const rows of batches) {
    names.push(...rows.map((row) => row[headers.indexOf('Empresa')]));
  }

  expect(names).toHaveLength(122);
  expect(new Set(names)).toEqual(new Set(['Baja', ...middling, 'Sube']));
  expect([names[0], names.at(-1)]).toEqual(['Baja', 'Sube']);
});
