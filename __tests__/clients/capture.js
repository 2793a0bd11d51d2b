import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  CODEX,
  codexEnvironment,
  DUMMY_KEY,
  GEMINI,
  geminiEnvironment,
  INSTALLED,
  OPENCODE,
  opencodeEnvironment,
} from './installed.js';
import { startMockModel } from './mock-model.js';

function codex(flags, callOf) {
  return ({ home, url, server: [command, ...args] }) => {
    const entry = `{command=${JSON.stringify(command)},args=${JSON.stringify(args)},required=true,default_tools_approval_mode="approve"}`;
    const exec = ['exec', '--skip-git-repo-check', '--ephemeral', '-c', `mcp_servers.srv=${entry}`];
    return { command: [...CODEX, ...exec, ...flags, 'Go'], env: codexEnvironment(home, url), callOf };
  };
}

function sdk(name, environmentOf) {
  return ({ url, server }) => ({
    command: [process.execPath, join(INSTALLED, 'sdk', `${name}.js`), ...server],
    env: environmentOf(url),
  });
}

/** For each client: its command, its variables, and how the model calls a tool if not by its offered name. */
const LAUNCHERS = {
  codex: codex(['--model', 'gpt-5.5'], ({ tool, args }) => ({ namespace: 'mcp__srv', name: tool, args })),
  'codex-script': codex([], ({ tool, args = {} }) => ({
    script: `text(await tools.mcp__srv__${tool}(${JSON.stringify(args)}))`,
  })),
  'gemini-cli': ({ home, url, server: [command, ...args] }) => ({
    command: [
      ...GEMINI,
      '--skip-trust',
      '--approval-mode',
      'yolo',
      '--model',
      'gemini-3-pro-preview',
      '-p',
      'Go',
    ],
    env: geminiEnvironment(home, url, { mcpServers: { srv: { command, args } } }),
  }),
  opencode: ({ home, url, server }) => ({
    command: [...OPENCODE, 'run', '--model', 'anthropic/claude-sonnet-4-5', 'Go'],
    env: opencodeEnvironment(home, url, { mcp: { srv: { type: 'local', command: server } } }),
  }),
  'openai-agents': sdk('openai-agents', (url) => ({
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: DUMMY_KEY,
    OPENAI_AGENTS_DISABLE_TRACING: '1',
  })),
  'vercel-ai': sdk('vercel-ai', (url) => ({ ANTHROPIC_BASE_URL: `${url}/v1`, ANTHROPIC_API_KEY: DUMMY_KEY })),
  langchain: sdk('langchain', (url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: DUMMY_KEY,
    LANGSMITH_TRACING: 'false',
  })),
};

export const RUNNABLE_CLIENTS = Object.keys(LAUNCHERS);

/** Has the real client make all of `calls` in one turn, and returns what it sent to the model for each tool. */
export async function capture(client, calls) {
  const home = mkdtempSync(join(tmpdir(), 'lumen-bench-client-'));
  const [cwd, file] = [join(home, 'project'), join(home, 'calls.json')];
  mkdirSync(cwd);
  writeFileSync(file, JSON.stringify(calls));
  const model = await startMockModel(({ tools, results }) => {
    // A request without tools is for something else, such as the conversation's title.
    if (results.length > 0 || (tools.length === 0 && !callOf)) return { text: 'Done.' };
    const byName = ({ tool, args }) => ({
      name: tools.find((name) => `_${name}`.endsWith(`_${tool}`)),
      args,
    });
    return { calls: calls.map((call, index) => ({ id: `call_${index}`, ...(callOf ?? byName)(call) })) };
  });
  const server = [process.execPath, join(import.meta.dirname, 'replay-server.js'), file];
  const { command, env, callOf } = LAUNCHERS[client]({ home, url: model.url, server });
  try {
    const options = {
      cwd,
      env: { PATH: process.env.PATH, HOME: home, ...env },
      timeout: 300_000,
      maxBuffer: 2 ** 28,
    };
    const running = promisify(execFile)(command[0], command.slice(1), options);
    running.child.stdin.end();
    await running;
  } finally {
    model.close();
    rmSync(home, { recursive: true, force: true });
  }
  const results = model.requests.find((request) => request.results.length > 0)?.results ?? [];
  const resultOf = (index) => results.find(({ id }) => id.endsWith(`call_${index}`));
  return Object.fromEntries(calls.map(({ tool }, index) => [tool, resultOf(index)]));
}
