import { expect, it } from 'vitest';
import { findSharedKeys } from './shared-keys';

it('finds the keys that several hold, and tells apart those with the same hash', () => {
  // Each pair is a collision of 32-bit FNV-1a.
  const keys = ['costarring', 'liquid', undefined, 'declinate', 'macallums', undefined, 'liquid'];

  expect(findSharedKeys(keys, (key) => key)).toEqual(new Map([['liquid', [1, 6]]]));
});
