import { expect, test } from 'vitest';
import { findClearSpot } from './clear-spot';

const HOME = { left: 1068, top: 76, width: 356, height: 64 };
const STILL = { x: 0, y: 0 };
const HEADER_BUTTON = { left: 1260, top: 84, width: 148, height: 36 };

test('a toast moves just below the buttons of a page header', () => {
  expect(findClearSpot(HOME, STILL, [HEADER_BUTTON], 900)).toEqual({ x: 0, y: 72 });
});

test('it keeps to the edge, though a place further in is nearer', () => {
  const buttons = { left: 1260, top: 84, width: 148, height: 400 };
  expect(findClearSpot(HOME, STILL, [buttons], 900)).toEqual({ x: 0, y: 432 });
});

test('it moves beside a column of buttons', () => {
  const column = Array.from({ length: 20 }, (_, row) => ({
    left: 1372,
    top: 80 + 44 * row,
    width: 36,
    height: 36,
  }));
  expect(findClearSpot(HOME, STILL, column, 900)).toEqual({ x: -72, y: 0 });
});

test('it does not move while it covers nothing, or when no place is better', () => {
  const moved = { x: 0, y: 240 };
  expect(findClearSpot(HOME, moved, [HEADER_BUTTON], 900)).toEqual(moved);
  expect(findClearSpot(HOME, moved, [{ left: 0, top: 0, width: 1440, height: 900 }], 900)).toEqual(
    moved,
  );
});
