import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { launchSite, type RunningSite } from '@testing/site';
import { testEngine } from '@testing/stack';
import { runLeadflow } from '@testing/stack/leadflow-process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

describe.runIf(testEngine === 'pglite')('leadflow start, embedded', () => {
  let site: RunningSite;

  beforeAll(async () => {
    site = await launchSite({ environment: { LEADFLOW_LOG_LEVEL: 'info' } });
  });

  afterAll(() => site.stop());

  test('prints an administrator on the unlimited plan, and the mailbox last', async () => {
    const { stdout } = site.output();
    const [, email = '', password] = /Correo: (\S+)\n.*Contraseña: (\S+)/.exec(stdout) ?? [];
    const { client } = await site.logIn(email, password);

    expect((await client.rpc('is_admin_user')).data).toBe(true);
    expect((await client.from('companies').select('plan_id')).data).toEqual([
      { plan_id: 'empresarial' },
    ]);
    expect(stdout.trim().split('\n').at(-1)).toBe(`Buzón local: ${site.mailboxUrl}`);
    expect(site.output().stderr).not.toContain(password);
  });

  test('a port in use and a held folder each get one message, and nothing is lost', async () => {
    const ana = await site.signUp();
    const otherFolder = join(site.dataDirectory, 'other');
    const { port } = new URL(site.url);
    const [samePort, sameFolder] = await Promise.all([
      site.run(['start', '--port', port, '--data-dir', otherFolder]),
      site.run(['start', '--port', '0']),
    ]);

    expect(samePort).toEqual({
      exitCode: 1,
      stdout: '',
      stderr: `Error: El puerto ${port} ya está en uso. Cierra el programa que lo ocupa o elige otro con --port.\n`,
    });
    expect(existsSync(otherFolder)).toBe(false);
    expect(sameFolder.exitCode).toBe(1);
    expect(sameFolder.stderr).toMatch(/^Error: Otro proceso .* carpeta de datos .*\n$/);
    expect((await site.logIn(ana.email)).userId).toBe(ana.userId);
  });

  test('bad settings and flags are named in Spanish, without their values', async () => {
    const folder = ['--port', '0', '--data-dir', join(site.dataDirectory, 'other')];
    const [settings, flag] = await Promise.all([
      runLeadflow(['start', ...folder], { SMTP_URL: 'http://ana:oculta@localhost' }),
      runLeadflow(['start', '--port', 'ochenta']),
    ]);

    expect(settings.stderr).toBe(
      'Error: La configuración no es válida:\n  SMTP_URL: debe ser una dirección smtp:// o smtps://\n',
    );
    expect(flag.stderr).toContain('Error: «ochenta» no es un valor válido para «--port <número>».');
    expect([settings.exitCode, flag.exitCode]).toEqual([1, 1]);
  });

  test('commands work with the server running or cleanly stopped', async () => {
    const ana = await site.signUp();
    expect((await site.run(['admin', 'grant', ana.email.toUpperCase()])).exitCode).toBe(0);
    expect((await ana.client.rpc('is_admin_user')).data).toBe(true);

    const stopped = await site.halt('SIGTERM');
    expect(stopped.exitCode).toBe(0);
    const lines = stopped.stderr.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ path: '/auth/v1/token', requestId: expect.any(String) }),
    );
    expect(stopped.stderr).not.toContain(ana.accessToken);

    expect((await site.run(['admin', 'revoke', ana.email])).exitCode).toBe(0);
    await site.restart();
    expect((await ana.client.rpc('is_admin_user')).data).toBe(false);
    expect(site.output().stdout).not.toContain('Contraseña');
  });
});
