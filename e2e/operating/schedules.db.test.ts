import { features } from '@leadflow/server/features/all-features';
import { sharedStack } from '@testing/stack';
import { uploadFile } from '@testing/uploads';
import { expect, test } from 'vitest';

import { directoryFile, searchSoftware } from './workload';

const stack = await sharedStack();
const schedules = features.flatMap((feature) => feature.schedules ?? []);

const user = await stack.signUp();
await uploadFile(stack, user, directoryFile('schedules', 5));
await searchSoftware(user, 3);

test.each(schedules)('$name runs on a database in use', async ({ name }) => {
  await expect(stack.runSchedule(name)).resolves.toBeUndefined();
});
