import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

// A command that runs in this process changes `process.env` for a while.
const OWN_ENVIRONMENT = { ...process.env };

/** Leaves out what would change a test on a runner or a terminal, and extra certificates, which slow every start of Node. */
export function cleanEnvironment(extra = {}) {
  const inherited = Object.entries(OWN_ENVIRONMENT).filter(
    ([name]) =>
      !/^(CI$|GITHUB_|ACTIONS_|RUNNER_|INPUT_|LUMEN_|(NO|FORCE)_COLOR$|NODE_(OPTIONS|EXTRA_CA_CERTS)$)/.test(
        name,
      ),
  );
  return { ...Object.fromEntries(inherited), ...extra };
}

/** Starts a program. `finished` resolves with its status and all that it printed. */
export function start(program, args, { env, input, ...options } = {}) {
  const child = spawn(program, args, { ...options, env: cleanEnvironment(env) });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => {}).end(input);
  const finished = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => resolve({ status, signal, ...output }));
  });
  return { child, output, finished };
}

export function run(program, args, options) {
  return start(program, args, options).finished;
}

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // If nothing reaps orphans, as in a container, a dead process lingers as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function eventually(condition, what) {
  for (let attempt = 0; attempt < 1200; attempt++) {
    const value = await condition();
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
