import type { Project } from '../config/project.js';
import type { History } from '../report/history.js';

/** For the gate's page; undefined where git has nothing to tell. */
export const historyForPage: (project: Project) => Promise<History | undefined> = () =>
  Promise.resolve(undefined);
