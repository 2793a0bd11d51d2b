import { setFlagsFromString } from 'node:v8';

/** V8 lets garbage grow to three times the live heap. Collecting sooner costs some time and saves that memory. */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
