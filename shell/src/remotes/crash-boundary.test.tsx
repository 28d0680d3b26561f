import { render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';

import { CrashBoundary } from './crash-boundary';

const failure = new Error('Broken page');

function BrokenPage(): never {
  throw failure;
}

test('a crash from before anyone listened is reported once', () => {
  const onCrash = vi.fn<(error: unknown) => void>();
  const area = (listener?: typeof onCrash) => (
    <CrashBoundary onCrash={listener}>
      <BrokenPage />
    </CrashBoundary>
  );
  const { rerender } = render(area(), { onCaughtError: () => undefined });
  rerender(area(onCrash));
  rerender(area(onCrash));
  expect(onCrash.mock.calls).toEqual([[failure]]);
});
