import { startServer } from '@leadflow/cli/stack/start-server';
import { startStack, testEngine } from '@testing/stack';
import { expect, onTestFinished, test } from 'vitest';

// Another stack stands in for the hosted project: its APIs and its database.
test.runIf(testEngine === 'postgres')(
  'with SUPABASE_URL, the browser is sent to the project and functions trust its tokens',
  async () => {
    const project = await startStack();
    onTestFinished(() => project.stop());
    const start = () =>
      startServer({
        host: '127.0.0.1',
        port: 0,
        dataDirectory: project.dataDirectory,
        environment: {
          ...project.environment,
          SUPABASE_URL: project.url,
          SUPABASE_PUBLISHABLE_KEY: project.publishableKey,
          SUPABASE_SECRET_KEY: 'sb_secret_never_shown',
        },
        runsWorker: false,
        runsSchedules: false,
        servesSite: true,
      });
    const site = await start();
    onTestFinished(() => site.stop());

    const config = await (await fetch(`${site.url}/config.json`)).text();
    expect(JSON.parse(config)).toMatchObject({
      supabaseUrl: project.url,
      supabaseKey: project.publishableKey,
    });
    expect(config).not.toContain('sb_secret');
    expect((await fetch(`${site.url}/rest/v1/plans`)).status).toBe(404);

    const ana = await project.signUp();
    const headers = { authorization: `Bearer ${ana.accessToken}` };
    const call = () => fetch(`${site.url}/functions/v1/health`, { headers });
    expect((await call()).status).toBe(200);
    await ana.client.auth.signOut();
    expect((await call()).status).toBe(401);

    await project.sql(`delete from supabase_migrations.schema_migrations where name = 'queue'`);
    await expect(start()).rejects.toThrow('le faltan migraciones (1)');
  },
);
