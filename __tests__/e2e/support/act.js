import { copyFileSync, cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run } from '../../support/processes.js';
import { BUNDLE, ROOT, scratch } from './places.js';

/** The actions that the workflow of `init` uses. Each has a stand-in in ../actions. */
const STAND_INS = [
  'checkout@v7',
  'setup-node@v6',
  'upload-artifact@v7',
  'download-artifact@v8',
  'create-github-app-token@v3',
];

/** Runs workflows in act, with one cache for all of them. The action is a copy that has no node_modules. */
export function runnerFor(gitea, repository, checkout) {
  const [home, action] = [scratch(), scratch()];
  copyFileSync(join(ROOT, 'action.yml'), join(action, 'action.yml'));
  cpSync(BUNDLE, join(action, 'dist'), { recursive: true });

  return async (workflow, { name, payload, commit }, flags = []) => {
    const folder = scratch({ 'event.json': JSON.stringify(payload) });
    const variables = {
      GITHUB_API_URL: `${gitea.url}/api/v1`,
      GITHUB_SERVER_URL: gitea.url,
      GITHUB_REPOSITORY: repository,
      COMMIT: commit,
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      PACKAGES: join(ROOT, 'node_modules'),
      ARTIFACTS: join(folder, 'artifacts'),
    };
    const args = [
      [name, '--eventpath', join(folder, 'event.json')],
      ['--workflows', resolve(import.meta.dirname, '../workflows', workflow)],
      [
        '--platform',
        'ubuntu-latest=-self-hosted',
        '--container-daemon-socket',
        '-',
        '--concurrent-jobs',
        '1',
      ],
      ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ['--action-offline-mode', '--local-repository', `lumen/bench-action@v1=${action}`],
      ...STAND_INS.map((name) => [
        '--local-repository',
        `actions/${name}=${join(import.meta.dirname, '../actions', name.split('@')[0])}`,
      ]),
      ['--no-skip-checkout', ...flags],
      ['--secret', `GITHUB_TOKEN=${gitea.tokens.bot}`],
      ...Object.entries(variables).map(([key, value]) => ['--env', `${key}=${value}`]),
    ];
    const folders = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    const env = { ...folders, ACT_DISABLE_VERSION_CHECK: '1' };
    const { status, stdout, stderr } = await run('act', args.flat(), { cwd: checkout, env });
    return { status, log: stdout + stderr };
  };
}
