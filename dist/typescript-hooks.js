import programs from './index.js';

export const { resolve, load } = await programs['typescript-hooks']();
