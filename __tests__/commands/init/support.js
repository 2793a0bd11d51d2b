import { load } from 'js-yaml';
import { projectFrom } from '../../../src/config/project.js';
import { parseSource } from '../../../src/config/source.js';
import { Secrets } from '../../../src/support/secrets.js';
import { Folder, TOY_SERVER } from '../../support/project.js';

export const CONFIG = 'lumen-bench.yml';
export const WORKFLOW = '.github/workflows/lumen-bench.yml';
export const TOY = ['--', 'node', TOY_SERVER];

/** A folder with the toy server's tools, and no config. */
export function newProject(tools = { ping: 'pong' }, files = {}) {
  const project = new Folder(files);
  project.serve(tools);
  return project;
}

/** Runs init, and fails the test where it does not pass. */
export async function init(project, args = TOY, options) {
  const report = await project.report(['init', ...args], options);
  if (report.status !== 0) throw new Error(`init failed: ${JSON.stringify(report.problems, null, 2)}`);
  return { ...report, warned: report.warnings.map(({ code }) => code) };
}

export function yamlIn(project, name = CONFIG) {
  return load(project.read(name));
}

/** A toy tool whose properties are all required. */
export function taking(properties, more = {}) {
  return {
    call: (args) => JSON.stringify(args),
    inputSchema: { type: 'object', properties, required: Object.keys(properties) },
    ...more,
  };
}

export const READ_ONLY = { annotations: { readOnlyHint: true } };
export const ADDITIVE = { annotations: { readOnlyHint: false, destructiveHint: false } };

/** What the CLI would lend to a command in this folder. */
export function contextIn(cwd, env = {}) {
  return { cwd, env, progress: { status() {}, note() {} }, secrets: new Secrets() };
}

/** The project of a config that is not on disk. */
export function projectOf(config, folder = '/', env = {}) {
  return projectFrom(parseSource(CONFIG, JSON.stringify(config)), folder, contextIn(folder, env));
}
