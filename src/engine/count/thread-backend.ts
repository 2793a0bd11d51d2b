import { Worker } from 'node:worker_threads';
import type { TokenizerName } from '../../model/tokenizer.js';
import { bundledFile } from '../../support/package.js';
import type { Backend, BackendListener } from './backend.js';

/** Counts in a built-in encoding on another thread, so that the next call need not wait for it. */
export function threadBackend(encoding: TokenizerName, listener: BackendListener): Backend {
  const worker = new Worker(bundledFile('count-worker.js'), { workerData: encoding });
  worker.on('message', (tokens: number) => listener.counted(tokens));
  worker.on('error', (error: Error) => listener.failed(error));
  return {
    send: (text) => worker.postMessage(text),
    close: async () => void (await worker.terminate()),
  };
}
