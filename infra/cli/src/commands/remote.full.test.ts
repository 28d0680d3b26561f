import { projectPath } from '@leadflow/runtime/project-path';
import { runLeadflow } from '@testing/stack/leadflow-process';
import { createTestStorage } from '@testing/stack/test-storage';
import { expect, onTestFinished, test } from 'vitest';

test('two teams publish at once while no server runs, and both versions are kept', async () => {
  const storage = await createTestStorage();
  onTestFinished(() => storage.remove());
  const remote = (...commandLine: string[]) =>
    runLeadflow(
      ['remote', ...commandLine, '--data-dir', storage.dataDirectory],
      storage.environment,
    );
  const names = ['mfe-dashboard', 'mfe-workflows'];

  const published = await Promise.all(
    names.map((name) =>
      remote('publish', name, '--from', projectPath(name, 'dist'), '--version', '2'),
    ),
  );
  for (const result of published) {
    expect(result, result.stderr).toMatchObject({ exitCode: 0, stdout: '2\n' });
  }

  const listed = JSON.parse((await remote('list', '--json')).stdout);
  for (const name of names) {
    expect(listed).toContainEqual(
      expect.objectContaining({ name, versions: [expect.any(String), '2'] }),
    );
  }
  expect(await remote('verify')).toMatchObject({ exitCode: 0 });
});
