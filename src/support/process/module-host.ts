import { bundledFile } from '../package.js';

/** A user's module runs in its own process, so that its crash, hang or exit cannot stop lumen-bench. */
export function moduleHostCommand(...args: string[]): string[] {
  return [process.execPath, bundledFile('module-host.js'), ...args];
}
