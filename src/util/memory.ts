import { setFlagsFromString } from 'node:v8';

/**
 * For work that makes much short-lived garbage. V8 would grow its young generation for it, by
 * about 100 MB. Small runs leave the flag alone, since changing one voids Node's own code cache.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}
