// Runs the CLI and the action from source in the test's own process, which saves starting Node and loading them.
import { BUNDLE } from './bundle.js';
import { cleanEnvironment } from './processes.js';

/** The folder of the programs that this test starts. vitest.config.js chooses it by the test file's name. */
export const BUILD = process.env.TEST_BUILD ?? BUNDLE;

/** Node reads these only as it starts. */
const READ_AT_START = /^(NODE_|SSL_|LC_|(TZ|LANG)$)/;

let isBusy = false;

/**
 * A process has one environment and one working folder, so a command that overlaps another gets a process of its
 * own. So does one with options that only `spawn` has, and any in a test of the bundle.
 */
export function canRunInProcess({ env = {}, ...options } = {}) {
  return (
    BUILD !== BUNDLE &&
    !isBusy &&
    Object.keys(options).every((name) => name === 'cwd') &&
    !Object.keys(env).some((name) => READ_AT_START.test(name))
  );
}

export function runCliInProcess(args, options) {
  return lendProcess(options, async () => {
    const { runCli } = await import('../../src/cli/cli.js');
    const { env, cwd, stdout, stderr } = process;
    const host = { argv: [process.execPath, ...args], env, cwd, stdout, stderr, exitCode: 0 };
    await runCli(host);
    return host.exitCode;
  });
}

export function runActionInProcess(options) {
  return lendProcess(options, async () => {
    const { runAction } = await import('../../src/github/action.js');
    return runAction(process.env);
  });
}

/**
 * Node's own functions and the Actions toolkit use the real environment, folder and streams. Those are changed
 * too, so that a variable that leaks or a stray line shows as it would in a process.
 */
async function lendProcess({ cwd, env }, program) {
  const before = { cwd: process.cwd(), env: { ...process.env } };
  const output = { stdout: '', stderr: '' };
  process.chdir(cwd);
  isBusy = true;
  replaceEnvironment(cleanEnvironment(env));
  const releases = Object.keys(output).map((name) =>
    capture(process[name], (text) => (output[name] += text)),
  );
  try {
    const status = await program();
    return { status, signal: null, ...output };
  } finally {
    (await import('../../src/support/cleanup.js')).runCleanups();
    for (const release of releases) release();
    replaceEnvironment(before.env);
    process.chdir(before.cwd);
    isBusy = false;
  }
}

function replaceEnvironment(env) {
  for (const name of Object.keys(process.env)) if (env[name] === undefined) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

function capture(stream, receive) {
  const { write } = stream;
  stream.write = (chunk, ...rest) => {
    receive(Buffer.from(chunk).toString());
    rest.find((argument) => typeof argument === 'function')?.();
    return true;
  };
  return () => (stream.write = write);
}
