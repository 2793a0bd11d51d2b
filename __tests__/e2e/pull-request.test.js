// The life of one pull request to the example server, in act against Gitea. Each test goes on from the last.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startGitea } from './support/gitea.js';
import { saveComment } from './support/picture.js';
import { CLI, ROOT, scratch } from './support/places.js';
import { createRepository } from './support/repository.js';

const gitea = await startGitea();
after(() => gitea.stop());
const repository = await createRepository(gitea, 'server', { '.gitignore': 'node_modules\n' });
const { folder: project, path: REPO, git, push, pullRequestEvent, comments, act } = repository;

async function onlyComment(name) {
  const all = await comments();
  assert.equal(all.length, 1);
  if (process.env.E2E_COMMENT) await saveComment(all[0], process.env.E2E_COMMENT, name);
  return all[0];
}

let red, delta, blessedEvent;

test('a push to main passes on Node 24, and saves the replies', async () => {
  cpSync(join(ROOT, 'fixtures/example'), project, {
    recursive: true,
    filter: (path) => !path.endsWith('.lumen-bench'),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'));
  const commit = push('Add the server');

  const { status, log } = await act('gate.yml', {
    name: 'push',
    commit,
    payload: { ref: 'refs/heads/main', repository: repository.described },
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
  await gitea.openPullRequest(REPO, 'Align the line numbers', 'gutter');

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
  repository.run('node', CLI, 'bless');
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

test('with the workflow of init, a red pull request gets the label, receives the commit and goes green', async () => {
  const tools = (replies) =>
    `export default ${JSON.stringify(Object.fromEntries(Object.entries(replies).map(([name, call]) => [name, { call }])))};`;
  const config = (...names) =>
    JSON.stringify({
      server: { command: ['node', 'toy.mjs'] },
      snapshots: true,
      scenarios: Object.fromEntries(names.map((tool) => [tool, { tool }])),
    });
  const { folder, path, remote, run, git, push, pullRequestEvent, comments, act } = await createRepository(
    gitea,
    'labelled',
    {
      'package.json': '{}',
      'toy.mjs': readFileSync(join(ROOT, '__tests__/support/servers/toy.js')),
      'tools.mjs': tools({ ping: 'pong', old: 'going' }),
      'lumen-bench.json': config('ping', 'old'),
    },
  );
  run('node', CLI, 'init');
  run('node', CLI, 'bless');
  push('Add the server');
  git('switch', '--create', 'team/longer');
  writeFileSync(join(folder, 'tools.mjs'), tools({ ping: 'pong, and déjà vu', fresh: 'coming' }));
  writeFileSync(join(folder, 'lumen-bench.json'), config('ping', 'fresh'));
  const head = push('Say more');
  await gitea.openPullRequest(path, 'Say more', 'team/longer');
  const workflow = join(folder, '.github/workflows/lumen-bench.yml');
  const event = await pullRequestEvent(head);
  const addLabel = async (name) => {
    const label = await gitea.api('POST', `${path}/labels`, { name, color: '#ffcc00' });
    await gitea.api('POST', `${path}/issues/1/labels`, { labels: [label.id] });
    return {
      ...event,
      payload: { ...event.payload, action: 'labeled', label, sender: { login: 'example' } },
    };
  };

  // Another label's event measures like any other.
  const failed = await act(workflow, await addLabel('bug'));
  assert.equal(failed.status, 1, failed.log);
  assert.match((await comments())[0].body, /failed[^]*add the label `bless`/, failed.log);

  const app = ['--var', 'LUMEN_BENCH_APP_ID=1', '--secret', `LUMEN_BENCH_APP_KEY=${gitea.tokens.owner}`];
  const { log } = await act(workflow, await addLabel('bless'), app);
  assert.match(log, /\/bless *\].*Job succeeded/);
  git('pull', '--ff-only', remote, 'team/longer');
  assert.equal(git('log', '-1', '--format=%P %an'), `${head} example`);
  const [, reply] = await comments();
  assert.match(
    reply.body,
    new RegExp(`Blessed: commit .${git('rev-parse', '--short=7', 'HEAD')}[^]*taken off`),
  );
  assert.deepEqual(
    (await gitea.api('GET', `${path}/issues/1/labels`)).map(({ name }) => name),
    ['bug'],
  );
  if (process.env.E2E_COMMENT) await saveComment(reply, process.env.E2E_COMMENT, 'label');

  const passed = await act(workflow, await pullRequestEvent(git('rev-parse', 'HEAD')));
  assert.equal(passed.status, 0, passed.log);
  assert.match((await comments())[0].body, /passed[^]*blessed/);
  run('node', CLI, 'bless');
  assert.equal(git('status', '--porcelain'), '');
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

  const html = await gitea.api('POST', 'markdown', { text, mode: 'comment', context: '/example/server' });
  assert.doesNotMatch(html, /<(a|img|h1)\b|<!--|🎉/);
  const cells = [...html.matchAll(/<td[^>]*><code[^>]*>(.*?)<\/code><\/td>/g)].map(([, cell]) => cell);
  for (const name of names)
    assert.ok(cells.includes(name.replaceAll('<', '&lt;').replaceAll('>', '&gt;')), `${name} in ${html}`);
});
