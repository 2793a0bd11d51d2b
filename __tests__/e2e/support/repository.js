import { execFileSync } from 'node:child_process';
import { cleanEnvironment, eventually } from '../../support/processes.js';
import { runnerFor } from './act.js';
import { scratch } from './places.js';

/** A new repository on Gitea, a folder with `files` that pushes to it, and a runner for its workflows. */
export async function createRepository(gitea, name, files) {
  const [folder, fullName] = [scratch(files), `example/${name}`];
  const [path, remote] = [
    `repos/${fullName}`,
    `${gitea.url.replace('//', `//example:${gitea.tokens.owner}@`)}/${fullName}`,
  ];
  const described = await gitea.api('POST', 'user/repos', { name, default_branch: 'main' });
  await gitea.api('PUT', `${path}/collaborators/ci-bot`, { permission: 'write' });

  const run = (program, ...args) =>
    execFileSync(program, args, {
      cwd: folder,
      env: cleanEnvironment(),
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const git = (...args) =>
    run('git', '-c', 'user.name=example', '-c', 'user.email=example@example.invalid', ...args);
  git('init', '--initial-branch=main');

  function push(subject) {
    git('add', '--all');
    git('commit', '--allow-empty', '--message', subject);
    git('push', remote, 'HEAD');
    return git('rev-parse', 'HEAD');
  }

  /** Gitea makes no merge commit for a pull request, so this makes the one that GitHub would check out. */
  async function pullRequestEvent(head) {
    const pull = await eventually(async () => {
      const live = await gitea.api('GET', `${path}/pulls/1`);
      return live.head.sha === head && live;
    }, 'the pull request to move');
    git('switch', '--create', `merge-${head}`, 'main');
    git('merge', '--no-ff', '--no-edit', head);
    const commit = git('rev-parse', 'HEAD');
    push('Keep the merge reachable');
    git('switch', pull.head.ref);
    return {
      name: 'pull_request',
      commit,
      payload: { action: 'synchronize', number: 1, pull_request: pull },
    };
  }

  const comments = () => gitea.api('GET', `${path}/issues/1/comments`);
  const act = runnerFor(gitea, fullName, folder);
  return { folder, path, remote, described, run, git, push, pullRequestEvent, comments, act };
}
