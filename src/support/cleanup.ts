import { constants } from 'node:os';
import { ifPossible } from './errors.js';

const pending: (() => void)[] = [];

/**
 * Runs `cleanup` exactly once: when the returned function is called, or else when the process exits.
 * `cleanup` must be synchronous. At exit, cleanups run in reverse order, so servers stop before their folders
 * are removed.
 */
export function registerCleanup(cleanup: () => void): () => void {
  if (!process.listeners('exit').includes(runCleanups)) process.on('exit', runCleanups);
  pending.push(cleanup);
  return () => {
    const index = pending.indexOf(cleanup);
    if (index >= 0) pending.splice(index, 1)[0]?.();
  };
}

export function runCleanups(): void {
  // One cleanup that fails must not keep the others from running.
  for (const cleanup of pending.splice(0).reverse()) ifPossible(cleanup);
}

/** Turns Ctrl-C and a cancelled job into an ordinary exit, which runs the cleanups. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Exits without waiting for what is still open, such as a request that has timed out. */
export async function exitWhenFlushed(status: number): Promise<never> {
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit(status);
}
