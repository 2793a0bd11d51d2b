import { meterWorker } from './index.js';
await (await meterWorker()).runMeterWorker();
