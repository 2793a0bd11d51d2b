import programs from './index.js';

await programs['action-post']();
