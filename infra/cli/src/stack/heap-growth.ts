import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets a heap grow to four times what is in use before it collects. For a server that reads
 * large files, that would be most of its memory. It holds for every thread.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
