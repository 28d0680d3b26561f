import { APOLLO_KEY, apolloPerson, startApollo } from '@testing/stand-ins/apollo';
import { startHunter } from '@testing/stand-ins/hunter';
import { startSecop } from '@testing/stand-ins/secop';
import { expect, test } from 'vitest';

import { companyWith, readStatus } from './testing/source-tools';

test('offline and with no keys, no source is in use', async () => {
  const { stack, user } = await companyWith({});

  expect(await readStatus(user)).toMatchObject({
    status: 'unknown',
    reads_websites: true,
    sources: [
      { id: 'overture', status: 'disabled', detail: 'Desactivada por el modo sin conexión.' },
      { id: 'secop', status: 'disabled', detail: 'Desactivada por el modo sin conexión.' },
      { id: 'denue', status: 'unconfigured' },
      { id: 'apollo', status: 'unconfigured' },
      { id: 'hunter', status: 'unconfigured' },
    ],
  });
  expect((await fetch(`${stack.url}/functions/v1/source-status`)).status).toBe(401);
});

test('it follows real calls, and does not call again for each question', async () => {
  const [secop, apollo] = [await startSecop([]), await startApollo([apolloPerson(1)])];
  const { stack, user, discover } = await companyWith({ secop, apollo }, { apollo: APOLLO_KEY });

  expect(await readStatus(user)).toMatchObject({ status: 'online' });
  await readStatus(user);
  expect([secop.requests.length, apollo.requests.length]).toEqual([1, 1]);

  apollo.failNext('bulk_match', { status: 500 });
  await expect(discover('apollo', 'Gerentes en Perú')).rejects.toThrow('Apollo');
  expect(await readStatus(user)).toMatchObject({ status: 'degraded' });
  expect(await readStatus(await stack.signUp())).toMatchObject({ status: 'online' });

  await stack.sql(`update private.source_health set checked_at = now() - interval '2 minutes'`);
  expect(await readStatus(user)).toMatchObject({ status: 'online' });
});

test('a refused key is revoked, and its source shows as offline', async () => {
  const { user } = await companyWith({ hunter: await startHunter([]) }, { hunter: 'caducada' });

  expect(await readStatus(user)).toMatchObject({ status: 'offline' });

  const { data } = await user.client.from('integrations').select('provider, status');
  expect(data).toEqual([{ provider: 'hunter', status: 'revoked' }]);
  expect((await readStatus(user)).sources.at(-1)).toMatchObject({
    status: 'offline',
    detail: 'Hunter rechazó la clave.',
  });
});

test('it says when the operator has turned off the reading of websites', async () => {
  const { user } = await companyWith({}, {}, { LEADFLOW_DISABLED_SOURCES: 'websites' });

  expect(await readStatus(user)).toMatchObject({ reads_websites: false });
});
