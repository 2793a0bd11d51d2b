import { moduleHost } from './index.js';
await (await moduleHost()).runModuleHost(process.argv.slice(2));
