import { parentPort, workerData } from 'node:worker_threads';
import type { TokenizerName } from '../../model/tokenizer.js';
import { loadTokenizer } from './tokenizer.js';

const tokenizer = await loadTokenizer(workerData as TokenizerName);
parentPort!.on('message', (text: string) => parentPort!.postMessage(tokenizer.count(text)));
