import { deserialize, serialize } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { CountLater, TokenizerName } from '../../model/tokenizer.js';
import { InputError } from '../../support/errors.js';
import { memoised } from '../count/counter.js';
import { loadTokenizer } from '../tokenizer/tokenizer.js';
import { type MainFunctions, TASKS, type WorkerFunctions } from './tasks.js';

let counter: Promise<CountLater> | undefined;

async function counterFor(encoding: TokenizerName | undefined): Promise<CountLater> {
  const tokenizer = encoding && (await loadTokenizer(encoding));
  return memoised(async (text) => {
    if (text === '') return 0;
    return tokenizer ? tokenizer.count(text) : main.countByCommand(text);
  });
}

const run: WorkerFunctions['run'] = async (name, input, encoding) => {
  const count = await (counter ??= counterFor(encoding));
  try {
    return serialize(await TASKS[name](deserialize(input) as never, count));
  } catch (error) {
    // An error loses its class on the way to another thread.
    if (error instanceof InputError) return error.message;
    throw error;
  }
};

const main = createBirpc<MainFunctions, WorkerFunctions>(
  { run },
  {
    post: (message) => parentPort!.postMessage(message),
    on: (listener) => parentPort!.on('message', listener),
    timeout: -1,
  },
);
