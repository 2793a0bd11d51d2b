// The life of one pull request to the example server, in act against Gitea. Each test goes on from the last.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { cleanEnvironment, eventually } from '../support/processes.js';
import { runnerFor } from './support/act.js';
import { startGitea } from './support/gitea.js';
import { saveComment } from './support/picture.js';
import { CLI, ROOT, scratch } from './support/places.js';

const REPOSITORY = 'example/server';
const REPO = `repos/${REPOSITORY}`;

const gitea = await startGitea();
after(() => gitea.stop());
const project = scratch({ '.gitignore': 'node_modules\n' });
const act = runnerFor(gitea, REPOSITORY, project);

const inProject = (program, ...args) =>
  execFileSync(program, args, {
    cwd: project,
    env: cleanEnvironment(),
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
const git = (...args) =>
  inProject('git', '-c', 'user.name=example', '-c', 'user.email=example@example.invalid', ...args);
const comments = () => gitea.api('GET', `${REPO}/issues/1/comments`);

function push(subject) {
  git('add', '--all');
  git('commit', '--allow-empty', '--message', subject);
  git('push', `${gitea.url.replace('//', `//example:${gitea.tokens.owner}@`)}/${REPOSITORY}`, 'HEAD');
  return git('rev-parse', 'HEAD');
}

/** Gitea makes no merge commit for a pull request, so this makes the one that GitHub would check out. */
async function pullRequestEvent(head) {
  const pull = await eventually(async () => {
    const live = await gitea.api('GET', `${REPO}/pulls/1`);
    return live.head.sha === head && live;
  }, 'the pull request to move');
  git('switch', '--create', `merge-${head}`, 'main');
  git('merge', '--no-ff', '--no-edit', head);
  const commit = git('rev-parse', 'HEAD');
  push('Keep the merge reachable');
  git('switch', 'gutter');
  return { name: 'pull_request', commit, payload: { action: 'synchronize', number: 1, pull_request: pull } };
}

async function onlyComment(name) {
  const all = await comments();
  assert.equal(all.length, 1);
  if (process.env.E2E_COMMENT) await saveComment(all[0], process.env.E2E_COMMENT, name);
  return all[0];
}

let red, delta, blessedEvent;

test('a push to main passes on Node 24, and saves the replies', async () => {
  const repository = await gitea.api('POST', 'user/repos', { name: 'server', default_branch: 'main' });
  await gitea.api('PUT', `${REPO}/collaborators/ci-bot`, { permission: 'write' });
  cpSync(join(ROOT, 'fixtures/example'), project, {
    recursive: true,
    filter: (path) => !path.endsWith('.lumen-bench'),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'));
  git('init', '--initial-branch=main');
  const commit = push('Add the server');

  const { status, log } = await act('gate.yml', {
    name: 'push',
    commit,
    payload: { ref: 'refs/heads/main', repository },
  });
  assert.equal(status, 0, log);
  assert.match(log, /node=v24\.\S+ verdict=pass delta=0/);
  assert.match(log, /Saved the default branch's replies/);
});

test('a pull request that regresses goes red, with a comment that the cache lets explain why', async () => {
  git('switch', '--create', 'gutter');
  const gutter = join(project, 'src/gutter.ts');
  writeFileSync(
    gutter,
    readFileSync(gutter, 'utf8').replace('`${line}|`', '`${String(line).padStart(5)} | `'),
  );
  const head = push('Align the line numbers');
  await gitea.api('POST', `${REPO}/pulls`, { title: 'Align the line numbers', head: 'gutter', base: 'main' });

  const { status, log } = await act('gate.yml', await pullRequestEvent(head));
  assert.equal(status, 1, log);
  assert.match(log, /Restored the default branch's replies/);
  [, delta] = /verdict=fail delta=([1-9]\d*)/.exec(log);
  red = await onlyComment('failed');
  assert.equal(red.user.login, 'ci-bot');
  assert.match(
    red.body,
    new RegExp(`failed: .*\\+${Number(delta).toLocaleString('en')} tokens[^]*${head.slice(0, 7)}`),
  );
  assert.match(red.body, /gutter[^]*lumen-bench bless[^]*against `main`/);
});

test('once blessed it is green, and its one comment shows the accepted increase', async () => {
  inProject('node', CLI, 'bless');
  blessedEvent = await pullRequestEvent(push('Accept the wider gutter'));
  const { status, log } = await act('gate.yml', blessedEvent);
  assert.equal(status, 0, log);
  assert.match(log, new RegExp(`verdict=pass delta=${delta}\\b`));
  const green = await onlyComment('blessed');
  assert.equal(green.id, red.id);
  assert.match(green.body, new RegExp(`passed: \\+${Number(delta).toLocaleString('en')} tokens[^]*blessed`));
});

test('shards merge to the same total, and wait for the label', async () => {
  const unlabelled = await act('shards.yml', blessedEvent);
  assert.equal(unlabelled.status, 1, unlabelled.log);
  assert.match((await comments())[1].body, /needs the label "tokens-approved"/);

  const label = await gitea.api('POST', `${REPO}/labels`, { name: 'tokens-approved', color: '#ffcc00' });
  await gitea.api('POST', `${REPO}/issues/1/labels`, { labels: [label.id] });
  const labelled = await act('shards.yml', blessedEvent);
  assert.equal(labelled.status, 0, labelled.log);
  const [whole, merged, ...others] = await comments();
  const headline = ({ body }) => /^### .*/m.exec(body)[0];
  assert.deepEqual([headline(merged), others], [headline(whole), []]);
});

test("Gitea's renderer keeps a server's text as text", async () => {
  const names = [
    'a|b',
    '`` ` ``',
    '@example',
    '#1',
    '<img src=x>',
    '</details><h1>x',
    '[x](http://x.test)',
    '<!-- x',
    ':tada:',
  ];
  const tools = (reply) => `
    export const listTools = () => ${JSON.stringify(names.map((name) => ({ name, inputSchema: { type: 'object' } })))};
    export const callTool = (name) => ({ content: [{ type: 'text', text: ${reply} }] });`;
  const scenarios = Object.fromEntries(names.map((tool) => [tool, { tool }]));
  const cwd = scratch({
    'lumen-bench.json': JSON.stringify({ server: { module: './tools.mjs' }, scenarios }),
    'tools.mjs': tools("'ok'"),
  });
  execFileSync('node', [CLI, 'bless'], { cwd });
  writeFileSync(join(cwd, 'tools.mjs'), tools("'ok\\n```\\n' + name"));
  const text = execFileSync('sh', ['-c', 'node "$0" check --format markdown; test $? = 1', CLI], {
    cwd,
    encoding: 'utf8',
  });

  const html = await gitea.api('POST', 'markdown', { text, mode: 'comment', context: `/${REPOSITORY}` });
  assert.doesNotMatch(html, /<(a|img|h1)\b|<!--|🎉/);
  const cells = [...html.matchAll(/<tr>\s*<td[^>]*><code[^>]*>(.*?)<\/code><\/td>/g)].map(([, cell]) => cell);
  for (const name of names)
    assert.ok(cells.includes(name.replaceAll('<', '&lt;').replaceAll('>', '&gt;')), `${name} in ${html}`);
});
