import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { cleanEnvironment } from '../../support/processes.js';
import { CLI, TOY_SERVER } from '../../support/project.js';

export const LEDGER = '.lumen-bench/ledger.jsonl';

export function rowsOf(folder, ledger = LEDGER) {
  const lines = folder.read(ledger).split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

export function request(id, name, args) {
  return `${JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } })}\n`;
}

/** Sends `[tool, args]` calls to the toy server through the meter. */
export function meterCalls(folder, calls, flags = []) {
  const input = calls.map(([tool, args], id) => request(id, tool, args)).join('');
  return folder.run(['meter', ...flags, '--', 'node', TOY_SERVER], { input });
}

/** Meters a script, with stdin left open and stdout left unread. */
export function meterScript(folder, script) {
  const args = [CLI, 'meter', '--', 'node', '-e', script];
  const child = spawn(process.execPath, args, { cwd: folder.root, env: cleanEnvironment() });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exited: once(child, 'exit') };
}
