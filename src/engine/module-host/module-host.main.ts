import { runModuleHost } from './host.js';

await runModuleHost(process.argv.slice(2));
