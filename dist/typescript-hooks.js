import { typescriptHooks } from './index.js';
export const { resolve, load } = await typescriptHooks();
