import { toyProject } from '../../support/project.js';

/** A scenario that calls a tool on the file. */
export function on(tool, more = {}) {
  return { tool, args: { path: '${file}' }, ...more };
}

/** A project on the toy server. Without `scenarios`, each tool gets one of its own name. */
export function corpusProject(files, corpus = {}, tools = { outline: 'short' }, config = {}) {
  const scenarios = Object.fromEntries(Object.keys(tools).map((tool) => [tool, on(tool)]));
  return toyProject(tools, { ...config, corpus: { include: ['src/**'], scenarios, ...corpus } }, files);
}
