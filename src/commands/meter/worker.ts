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
import { ToolCalls } from './tool-calls.js';

/** The thread that parses, counts and writes. Messages wait in its port until it is ready. */
export async function runMeterWorker(): Promise<void> {
  const port = parentPort!;
  const tell = (message: FromWorker) => port.postMessage(message);
  const conversation = await follow(workerData as MeterOptions, (complaint) => tell({ complaint }));
  port.on('message', (message: ToWorker) => {
    if (message === 'end') {
      conversation.end();
      return port.close();
    }
    const { side, bytes, at } = message;
    conversation.hear(side, Buffer.from(bytes), at);
    tell({ heard: bytes.byteLength });
  });
}

async function follow(options: MeterOptions, complain: Warn): Promise<Conversation> {
  const destination = destinationOf(options, process.cwd(), complain);
  const recorder = new Recorder(destination, await loadCounter(destination.tokenizer));
  const isNamedRead = options.readTool && (await idMatcher(options.readTool));
  const calls = new ToolCalls({ ...options, root: resolve(options.root ?? '.') }, isNamedRead);
  return new Conversation({
    listed: (tools) => calls.learn(tools),
    ended(call, result) {
      try {
        recorder.record(calls.sightingOf(call, result));
      } catch (error) {
        complain(`a call was not recorded: ${messageOf(error)}.`);
      }
    },
  });
}
