import { runMeterWorker } from './worker.js';

await runMeterWorker();
