import { useReducedMotion } from '@leadflow/shared-ui';
import { useEffect, useState } from 'react';

import { LAST_COUNTER_TICK, LAST_TICK } from './demo-data';

const TICK_MS = 50;

export interface DemoClock {
  tick: number;
  isPlaying: boolean;
  togglePlaying: () => void;
  reset: () => void;
}

/** Drives every moving figure of the demo. It runs only while the demo is on screen. */
export function useDemoClock(isInView: boolean | undefined): DemoClock {
  const prefersStillness = useReducedMotion();
  const [choseToPlay, setChoseToPlay] = useState<boolean>();
  // The prerendered page shows the counters at their targets.
  const [tick, setTick] = useState(LAST_COUNTER_TICK);
  const [wasMeasured, setWasMeasured] = useState(false);
  if (isInView !== undefined && !wasMeasured) {
    setWasMeasured(true);
    if (!isInView && !prefersStillness) setTick(0);
  }

  const isPlaying = (choseToPlay ?? !prefersStillness) && tick < LAST_TICK;
  useEffect(() => {
    if (!isPlaying || !isInView) return undefined;
    const timer = setInterval(() => setTick((current) => current + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying, isInView]);

  function togglePlaying(): void {
    if (tick >= LAST_TICK) setTick(0);
    setChoseToPlay(!isPlaying);
  }

  return { tick, isPlaying, togglePlaying, reset: () => setTick(0) };
}
