import { exitWhenFlushed } from '../support/cleanup.js';
import { saveInterruptedTrial } from './trial-cache.js';

await saveInterruptedTrial();
await exitWhenFlushed(0);
