import { join } from 'node:path';
import { relativePath } from '../../../support/files.js';
import type { Place } from '../place.js';

export interface Step {
  if?: string;
  uses?: string;
  id?: string;
  with?: Record<string, string | number | boolean>;
  run?: string;
  'working-directory'?: string;
  env?: Record<string, string>;
}

export function runIn(place: Place, folder: string, run: string): Step {
  return { run, ...(folder !== place.root && { 'working-directory': fromRoot(place, folder) }) };
}

export function fromRoot({ root }: Place, ...path: string[]): string {
  return relativePath(root, join(...path));
}
