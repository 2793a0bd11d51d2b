import { bundledFile } from '../package.js';

/** A user's module runs in a process of its own, where its crash, hang or exit cannot reach us. */
export function moduleHostCommand(...args: string[]): string[] {
  return [process.execPath, bundledFile('module-host.js'), ...args];
}
