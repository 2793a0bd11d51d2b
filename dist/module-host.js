import programs from './index.js';

await programs['module-host']();
