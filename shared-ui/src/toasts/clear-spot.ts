export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Shift {
  x: number;
  y: number;
}

const STEP = 24;
const MARGIN = 6;
/** A toast belongs at the window's edge, so it goes far down before it goes a little inwards. */
const INWARD_COST = 10;

function countCovered(box: Box, { x, y }: Shift, controls: Box[]): number {
  const left = box.left + x - MARGIN;
  const top = box.top + y - MARGIN;
  return controls.filter(
    (control) =>
      control.left < left + box.width + 2 * MARGIN &&
      control.left + control.width > left &&
      control.top < top + box.height + 2 * MARGIN &&
      control.top + control.height > top,
  ).length;
}

/**
 * The cheapest move down or to the left after which `home` covers no control, or else the fewest.
 * It stays at `current` unless that covers more.
 */
export function findClearSpot(
  home: Box,
  current: Shift,
  controls: Box[],
  windowHeight: number,
): Shift {
  let best = { shift: current, covered: countCovered(home, current, controls), distance: 0 };
  if (best.covered === 0) return current;

  for (let y = 0; home.top + y + home.height <= windowHeight; y += STEP) {
    for (let x = 0; home.left + x >= 0; x -= STEP) {
      const covered = countCovered(home, { x, y }, controls);
      const distance = y - x * INWARD_COST;
      if (covered < best.covered || (covered === best.covered && distance < best.distance)) {
        best = { shift: { x, y }, covered, distance };
      }
    }
  }
  return best.shift;
}
