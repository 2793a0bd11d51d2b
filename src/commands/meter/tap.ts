import { Worker } from 'node:worker_threads';
import { messageOf } from '../../support/errors.js';
import { mebibytes, MIB } from '../../support/limits.js';
import { bundledFile } from '../../support/package.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import type { Side } from './conversation.js';
import type { MeterOptions, Warn } from './options.js';

export type ToWorker = { side: Side; bytes: ArrayBuffer; at: number } | 'end';
export type FromWorker = { processed: number } | { warning: string };

const MOST_BYTES_BEHIND = 512 * MIB;
const DRAIN_MILLISECONDS = 30_000;

/** Hands copies of the traffic to another thread, so that counting can neither delay nor break the traffic. */
export class Tap {
  private worker: Worker | undefined;
  private readonly stopped: Promise<unknown>;
  private bytesBehind = 0;

  constructor(
    options: MeterOptions,
    private readonly warn: Warn,
  ) {
    // With its own stdout, nothing that the thread prints can reach the client.
    const worker = new Worker(bundledFile('meter-worker.js'), { workerData: options, stdout: true });
    worker.on('error', (error) => this.stopRecording(messageOf(error)));
    worker.on('message', (message: FromWorker) => {
      if ('processed' in message) this.bytesBehind -= message.processed;
      else warn(message.warning);
    });
    this.stopped = new Promise((settle) => worker.once('exit', settle));
    this.worker = worker;
  }

  copy(side: Side, chunk: Buffer): void {
    if (!this.worker) return;
    if ((this.bytesBehind += chunk.length) > MOST_BYTES_BEHIND)
      return this.stopRecording(`counting fell ${mebibytes(MOST_BYTES_BEHIND)} behind the server`);
    const bytes = new Uint8Array(chunk).buffer;
    this.worker.postMessage({ side, bytes, at: Date.now() } satisfies ToWorker, [bytes]);
  }

  /** Waits until every call so far has its row. */
  async drain(): Promise<void> {
    this.worker?.postMessage('end' satisfies ToWorker);
    if ((await withTimeout(DRAIN_MILLISECONDS, this.stopped)) === TIMED_OUT)
      this.stopRecording('counting took too long');
  }

  private stopRecording(cause: string): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.warn(`calls are not being recorded: ${cause}.`);
  }
}
