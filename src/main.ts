// The bundle's one entry. Each launcher in dist/ loads one of these, and pays for none of the others.

export const cli = () => import('./cli/cli.js');
export const action = () => import('./github/action.js');
export const moduleHost = () => import('./engine/module-host/host.js');
export const typescriptHooks = () => import('./engine/module-host/typescript-hooks.js');
export const meterWorker = () => import('./commands/meter/worker.js');
