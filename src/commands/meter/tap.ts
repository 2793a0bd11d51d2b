import { parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../../support/errors.js';
import { mebibytes, MIB } from '../../support/limits.js';
import { bundledFile } from '../../support/package.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import { type CallListener, Conversation, type Side } from './conversation.js';
import type { Warn } from './options.js';

type ToWorker = { side: Side; bytes: ArrayBuffer; at: number } | 'end';
type FromWorker = { processed: number } | { warning: string };

const MOST_BYTES_BEHIND = 512 * MIB;
const FINISH_MILLISECONDS = 30_000;

/** Sends a copy of the traffic to a worker thread, so that counting cannot delay or break the traffic. */
export class Tap {
  private worker: Worker | undefined;
  private readonly stopped: Promise<unknown>;
  private bytesBehind = 0;

  /** `script` names the bundled worker, which calls `listenToTap`, and gets `options` as its `workerData`. */
  constructor(
    script: string,
    options: object,
    private readonly warn: Warn,
  ) {
    // `stdout: true` keeps the worker's output off this process's stdout, which the client reads.
    const worker = new Worker(bundledFile(script), { workerData: options, stdout: true });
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

  /** Tells the worker to finish, and waits up to 30 s for it to record the remaining calls. */
  async finish(): Promise<void> {
    this.worker?.postMessage('end' satisfies ToWorker);
    if ((await withTimeout(FINISH_MILLISECONDS, this.stopped)) === TIMED_OUT)
      this.stopRecording('counting took too long');
  }

  private stopRecording(cause: string): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.warn(`calls are not being recorded: ${cause}.`);
  }
}

/**
 * Runs in the worker, and passes each call to the listener that `start` makes. Traffic that arrives meanwhile is
 * not lost: the port queues it.
 */
export async function listenToTap(start: (warn: Warn) => Promise<CallListener>): Promise<void> {
  const port = parentPort!;
  const tell = (message: FromWorker) => port.postMessage(message);
  const conversation = new Conversation(await start((warning) => tell({ warning })));
  port.on('message', (message: ToWorker) => {
    if (message === 'end') {
      conversation.end();
      return port.close();
    }
    conversation.add(message.side, Buffer.from(message.bytes), message.at);
    tell({ processed: message.bytes.byteLength });
  });
}
