import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../support/ports.js';
import { eventually } from '../../support/processes.js';
import { scratch, TOOLS } from './places.js';

const NOBODY = 65534;

/** Left alone, Gitea listens on every address, lets anyone register and looks for updates and avatars. */
const settings = (folder, port) => `
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[service]
DISABLE_REGISTRATION = true
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;

export async function startGitea() {
  const [folder, port] = [scratch(), await freePort()];
  const [program, config] = [join(folder, 'gitea'), join(folder, 'app.ini')];
  // Gitea refuses to run as root, and another user may not be able to reach the repository's folder.
  copyFileSync(join(TOOLS, 'bin/gitea'), program);
  writeFileSync(config, settings(folder, port));
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) for (const path of [folder, config]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { HOME: folder, PATH: process.env.PATH } };
  const gitea = (...args) =>
    execFileSync(program, ['--config', config, ...args], { ...options, encoding: 'utf8' });

  gitea('migrate');
  const tokenOf = (name) => {
    gitea(
      'admin',
      'user',
      'create',
      '--username',
      name,
      '--email',
      `${name}@example.invalid`,
      '--password',
      randomUUID(),
      '--must-change-password=false',
    );
    return gitea(
      'admin',
      'user',
      'generate-access-token',
      '--username',
      name,
      '--scopes',
      'all',
      '--raw',
    ).trim();
  };
  const tokens = { owner: tokenOf('example'), bot: tokenOf('ci-bot') };
  const server = spawn(program, ['--config', config, 'web'], {
    ...options,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  process.on('exit', () => server.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  await eventually(
    () =>
      fetch(`${url}/api/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    'Gitea to start',
  );

  return {
    url,
    tokens,
    /** Calls the API as the repository's owner. */
    async api(method, path, body) {
      const headers = { authorization: `token ${tokens.owner}`, 'content-type': 'application/json' };
      const response = await fetch(`${url}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
      return response.headers.get('content-type')?.includes('json') ? response.json() : response.text();
    },
    /** Gitea takes a push in after it has answered, and knows no branch until then. */
    async openPullRequest(path, title, head) {
      const open = () => this.api('POST', `${path}/pulls`, { title, head, base: 'main' });
      await eventually(() => open().catch(() => undefined), `Gitea to know the branch ${head}`);
    },
    stop: () => (server.kill('SIGKILL'), once(server, 'exit')),
  };
}
