import { workerData } from 'node:worker_threads';
import type { MeterOptions } from './options.js';
import { openRecorder } from './recorder.js';
import { listenToTap } from './tap.js';
import { recordToolCalls } from './tool-calls.js';

export function runMeterWorker(): Promise<void> {
  const options = workerData as MeterOptions;
  return listenToTap(async (warn) => recordToolCalls(options, await openRecorder(options, warn), warn));
}
