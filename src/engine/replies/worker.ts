import { deserialize, serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Project } from '../../config/project.js';
import type { CountLater } from '../../model/tokenizer.js';
import { InputError } from '../../support/errors.js';
import { MIB } from '../../support/limits.js';
import { bundledFile } from '../../support/package.js';
import { CommandCounter } from '../count/command-counter.js';
import type { InputOf, MainFunctions, ResultOf, TaskName, WorkerFunctions } from './tasks.js';

const MOST_BYTES_WAITING = 8 * MIB;
/** By default, V8 lets a thread's short-lived garbage take tens of megabytes. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 12 };

/**
 * Waits for the result of a task that has been sent. The result is decoded only now, and not when it arrives,
 * so that decoding it cannot add to the time of a call.
 */
export type Pending<Result> = () => Promise<Result>;

/** Normalises, checks and counts replies on another thread, so that the next call need not wait for that. */
export class ReplyWorker {
  private thread: { worker: Worker; rpc: BirpcReturn<WorkerFunctions, MainFunctions> } | undefined;
  private command: CommandCounter | undefined;
  private waitingBytes = 0;
  /** Resolves once every task sent so far has ended. */
  private allEnded: Promise<unknown> = Promise.resolve();
  private failure: Error | undefined;

  /** `project` is not called before the first task, so the thread can start before the config is read. */
  constructor(private readonly project: () => Project) {}

  /** Calling this is optional. Otherwise the first task starts the thread. */
  startThread(): void {
    this.startedThread();
  }

  /** Calling this is optional. It lets the tokenizer load while the server starts. */
  startTokenizer(): void {
    this.send('count', []);
    if (this.project().config.tokenizerCommand && !this.failure) this.startedCommand();
  }

  /** Sends a task to the worker. If one task fails, so does every task that is waiting or is sent later. */
  send<Name extends TaskName>(name: Name, input: InputOf<Name>): Pending<ResultOf<Name>> {
    const answered = this.exchange(name, serialize(input));
    const ended = answered.then(() => undefined, this.fail);
    this.allEnded = this.allEnded.then(() => ended);
    let result: Promise<ResultOf<Name>> | undefined;
    const decode = (bytes: Uint8Array) => {
      // A tokenizer that broke later may have given this task the counts of other texts.
      this.throwIfFailed();
      return deserialize(bytes) as ResultOf<Name>;
    };
    return () => (result ??= answered.then(decode));
  }

  readonly count: CountLater = async (text) => (await this.send('count', [text])())[0]!;

  /** Waits if too much is queued, and throws if a task has failed. Call it between tasks to bound memory. */
  async hasRoom(): Promise<void> {
    if (this.waitingBytes > MOST_BYTES_WAITING) await this.allEnded;
    this.throwIfFailed();
  }

  /** Waits until the worker has nothing left to do, and throws if a task has failed. */
  async finished(): Promise<void> {
    // If the thread has not started, this empty task starts it.
    this.send('count', []);
    await this.allEnded;
    this.throwIfFailed();
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure;
  }

  async close(): Promise<void> {
    // Work that outlives a failed run must not start the thread or the command again.
    this.fail(new Error('The worker is closed.'));
    await this.thread?.worker.terminate();
    await this.command?.close();
  }

  private async exchange(name: TaskName, input: Uint8Array): Promise<Uint8Array> {
    this.throwIfFailed();
    this.waitingBytes += input.length;
    const { encoding, tokenizerCommand } = this.project().config;
    const answer = await this.startedThread().rpc.run(name, input, tokenizerCommand ? undefined : encoding);
    this.waitingBytes -= input.length;
    if (typeof answer === 'string') throw new InputError(answer);
    return answer;
  }

  private readonly fail = (error: Error): void => {
    const failure = (this.failure ??= error);
    void this.thread?.rpc.$rejectPendingCalls(({ reject }) => reject(failure));
  };

  private startedThread() {
    if (this.thread) return this.thread;
    const worker = new Worker(bundledFile('reply-worker.js'), { resourceLimits: HEAP_LIMITS });
    worker.on('error', this.fail);
    const rpc = createBirpc<WorkerFunctions, MainFunctions>(
      { countByCommand: (text) => this.startedCommand().count(text) },
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => worker.on('message', listener),
        timeout: -1,
      },
    );
    return (this.thread = { worker, rpc });
  }

  private startedCommand(): CommandCounter {
    return (this.command ??= new CommandCounter(this.project(), this.fail));
  }
}
