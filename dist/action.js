import { action } from './index.js';
await (await action()).runAction();
