import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { cleanEnvironment } from '../../support/processes.js';
import { CLI, toyProject } from '../../support/project.js';

export const KEY = 'Zq7madeUp4Kx9Lm2Pw8Rt5Vb3Nc6Hd1F';

/** A project as `init` leaves it, with every tool waived. */
export function waivedProject(tools, config = {}, files = {}) {
  const waive = Object.fromEntries(Object.keys(tools).map((name) => [name, 'needs a real call']));
  return toyProject(tools, { scenarios: {}, waive, ...config }, files);
}

/** Adds, and fails the test if that does not pass. `statuses` has each tool's. */
export async function add(project, args = [], options) {
  const report = await project.report(['add', ...args], options);
  expect(report.problems).toEqual([]);
  const statuses = Object.fromEntries(
    report.rows.map(({ id, status, reason }) => [id, status === 'failed' ? reason : status]),
  );
  return { ...report, statuses };
}

/** Blesses, checks in another folder, and returns the tools whose replies are gated. */
export async function listGated(project) {
  const { rows } = await project.bless();
  const cwd = join(project.parent, 'runner/work/elsewhere');
  cpSync(project.root, cwd, { recursive: true, filter: (path) => !path.endsWith('.lumen-bench') });
  expect((await project.check([], { cwd })).problems).toEqual([]);
  return [...new Set(rows.flatMap(({ kind, tools }) => (kind === 'scenario' ? tools : [])))].sort();
}

/** Connects to `capture` as a client, and kills it after the last reply. `use` gets a function that returns a call's text. */
export async function captureCalls(project, use, { env, signal = 'SIGTERM' } = {}) {
  const child = spawn(process.execPath, [CLI, 'capture'], { cwd: project.root, env: cleanEnvironment(env) });
  onTestFinished(() => child.kill('SIGKILL'));
  const [exited, stderr] = [once(child, 'exit'), []];
  child.stderr.on('data', (chunk) => stderr.push(chunk));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let id = 0;
  const request = async (method, params) => {
    send({ id: ++id, method, params });
    for (let line; !(line = await lines.next()).done;)
      if (JSON.parse(line.value).id === id) return JSON.parse(line.value).result;
    throw new Error(`capture did not answer: ${stderr.join('')}`);
  };
  await request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  });
  send({ method: 'notifications/initialized' });
  await request('tools/list', {});
  await use(
    async (name, args = {}) => (await request('tools/call', { name, arguments: args })).content[0].text,
  );
  child.kill(signal);
  await exited;
  return stderr.join('');
}
