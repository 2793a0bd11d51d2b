// Loaded into the action's process, so that a test of a time limit need not wait for it.
// A timer of exactly SKIP_DELAY milliseconds fires once the file SKIP_SIGNAL exists. Pauses between retries are skipped.
import { existsSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

const { SKIP_DELAY, SKIP_SIGNAL } = process.env;
const [realTimeout, realSleep] = [setTimeout, timers.setTimeout];
let newest;

globalThis.setTimeout = (callback, delay, ...args) => {
  if (delay === Number(SKIP_DELAY)) newest = callback;
  return realTimeout(callback, delay, ...args);
};
AbortSignal.timeout = (delay) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('timed out', 'TimeoutError')), delay).unref();
  return controller.signal;
};
timers.setTimeout = (delay, ...args) => realSleep([1000, 2000, 4000].includes(delay) ? 0 : delay, ...args);
syncBuiltinESMExports();

setInterval(() => {
  // Node loads this file into worker threads too, and they must not take the signal.
  if (!isMainThread || !existsSync(SKIP_SIGNAL)) return;
  rmSync(SKIP_SIGNAL);
  newest();
}, 20).unref();
