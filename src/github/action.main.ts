import { exitOnSignals, exitWhenFlushed } from '../support/cleanup.js';
import { runAction } from './action.js';

exitOnSignals();
await exitWhenFlushed(await runAction(process.env));
