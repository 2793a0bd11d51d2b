import { resolve } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { loadCounter } from '../../engine/count/counter.js';
import { messageOf } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { Conversation } from './conversation.js';
import { destinationOf } from './destination.js';
import type { MeterOptions, Warn } from './options.js';
import { Recorder } from './recorder.js';
import type { FromWorker, ToWorker } from './tap.js';
import { CallObserver } from './tool-calls.js';

/**
 * Runs the worker thread, which parses, counts and records calls. Messages sent while the tokenizer loads are
 * not lost: the port queues them until the listener is attached.
 */
export async function runMeterWorker(): Promise<void> {
  const port = parentPort!;
  const tell = (message: FromWorker) => port.postMessage(message);
  const conversation = await startRecording(workerData as MeterOptions, (warning) => tell({ warning }));
  port.on('message', (message: ToWorker) => {
    if (message === 'end') {
      conversation.end();
      return port.close();
    }
    const { side, bytes, at } = message;
    conversation.add(side, Buffer.from(bytes), at);
    tell({ processed: bytes.byteLength });
  });
}

async function startRecording(options: MeterOptions, warn: Warn): Promise<Conversation> {
  const destination = destinationOf(options, process.cwd(), warn);
  const recorder = new Recorder(destination, await loadCounter(destination.tokenizer));
  const isNamedRead = options.readTool && idMatcher(options.readTool);
  const calls = new CallObserver({ ...options, root: resolve(options.root ?? '.') }, isNamedRead);
  return new Conversation({
    listed: (tools) => calls.noteWriters(tools),
    ended(call, result) {
      try {
        recorder.record(calls.observe(call, result));
      } catch (error) {
        warn(`a call was not recorded: ${messageOf(error)}.`);
      }
    },
  });
}
