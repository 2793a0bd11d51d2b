import programs from './index.js';

await programs['meter-worker']();
