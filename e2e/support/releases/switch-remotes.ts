import { expect, type Page } from '@playwright/test';

import { expectShown, moveTo, REMOTE_NAMES, visit } from './remote-pages';

interface Fiber {
  child: Fiber | null;
  sibling: Fiber | null;
  memoizedProps?: { client?: { getQueryCache(): { getAll(): { getObserversCount(): number }[] } } };
}

interface Probe {
  renderers: number;
  root?: { current: Fiber };
  intervals: Set<number>;
}

/** Runs before the page's scripts. React announces each of its copies to the developer tools. */
function installProbe(): void {
  const probe: Probe = { renderers: 0, intervals: new Set() };
  const [start, stop] = [window.setInterval.bind(window), window.clearInterval.bind(window)];
  Object.assign(window, {
    probe,
    __REACT_DEVTOOLS_GLOBAL_HOOK__: {
      supportsFiber: true,
      inject: () => ++probe.renderers,
      onCommitFiberRoot: (_id: number, root: Probe['root']) => (probe.root = root),
    },
    setInterval(handler: TimerHandler, delay?: number) {
      const id = start(handler, delay);
      probe.intervals.add(id);
      return id;
    },
    clearInterval(id: number) {
      probe.intervals.delete(id);
      stop(id);
    },
  });
}

function readProbe() {
  const { renderers, root, intervals } = Reflect.get(window, 'probe') as Probe;
  const fibers = [root?.current];
  while (fibers.length > 0) {
    const fiber = fibers.pop();
    const queries = fiber?.memoizedProps?.client?.getQueryCache().getAll();
    if (queries) {
      const observers = queries.reduce((sum, query) => sum + query.getObserversCount(), 0);
      return { renderers, observers, intervals: intervals.size };
    }
    if (fiber) fibers.push(fiber.sibling ?? undefined, fiber.child ?? undefined);
  }
  throw new Error('The page has no query client.');
}

/** Visits all five remotes, then switches between them. `page` is an administrator's, with debug on. */
export async function expectOneOfEachAndNoLeak(page: Page, switches: number): Promise<void> {
  const scripts = new Map<string, Promise<string>>();
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.set(response.url(), response.text());
  });
  const live = { sockets: 0, channels: 0 };
  page.on('websocket', (socket) => {
    live.sockets += 1;
    socket.on('framesent', ({ payload }) => {
      live.channels +=
        Number(payload.includes('"phx_join"')) - Number(payload.includes('"phx_leave"'));
    });
  });
  const devtools = await page.context().newCDPSession(page);

  async function countSubscriptions() {
    const { result } = await devtools.send('Runtime.evaluate', {
      expression: `[window, document].flatMap((target) => Object.values(getEventListeners(target)).flat()).length`,
      includeCommandLineAPI: true,
    });
    return { ...live, ...(await page.evaluate(readProbe)), listeners: result.value as number };
  }

  await page.addInitScript(installProbe);
  await page.goto('/dashboard/');
  await expectShown(page);
  for (const remote of REMOTE_NAMES) await visit(page, remote);

  // Counted where no remote is mounted, so that whatever one left behind stands out.
  async function rest(): Promise<void> {
    await moveTo(page, '/dashboard/ninguna');
    await expect(page.getByText('Oops! Page not found')).toBeVisible();
  }
  await rest();
  await expect.poll(() => live.channels).toBeGreaterThan(0);
  const before = await countSubscriptions();
  expect(before).toMatchObject({ renderers: 1, sockets: 1 });
  const sources = await Promise.all(scripts.values());
  for (const mark of [
    '.forwardRef=function',
    '.hydrateRoot=function',
    'Multiple GoTrueClient instances',
  ]) {
    const holders = [...scripts.keys()].filter((_url, index) => sources[index]?.includes(mark));
    expect(holders, mark).toEqual([expect.stringContaining('/shell/')]);
  }

  for (let round = 0; round < switches / REMOTE_NAMES.length; round += 1) {
    for (const remote of REMOTE_NAMES) await visit(page, remote);
  }
  await rest();
  await expect.poll(countSubscriptions).toEqual(before);
}
