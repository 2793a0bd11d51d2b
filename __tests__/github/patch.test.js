import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { words } from '../support/oracle.js';
import { BASELINE, toyProject } from '../support/project.js';
import { Repository, TOOLS } from './support/repository.js';
import { copiedPatch } from './support/step.js';

const SECRET = JSON.stringify({ key: 'made-up', scopes: [{ name: 'read' }, ['all']] }, null, 2);

/** The runner masks each line of a secret by itself, without its indentation. */
const mask = (summary) =>
  SECRET.split('\n').reduce((text, line) => text.replaceAll(line.trim(), '***'), summary);

describe('the patch in the job summary', () => {
  test.for([true, false])(
    'applies as it is copied from a job with a JSON secret, and gives the bytes of a bless (a baseline exists: %s)',
    async (blessed) => {
      const repository = await Repository.of(toyProject(TOOLS), { blessed });
      const { project } = repository;
      project.serve({ read: { content: [], structuredContent: { route: '```é' } }, clock: words(5) });
      project.configure({
        fixtures: { 'a.txt': { text: 'hello' } },
        scenarios: {
          read: { tool: 'read', fixture: 'a.txt', pin: ['/structuredContent/route'] },
          clock: { tool: 'clock', gate: 'ceiling', limits: { maxTokens: 9 } },
        },
      });
      const { summary } = await repository.run(repository.pullRequest());
      expect(repository.comment).toMatch(
        /bless\n```\n\nOr apply the baseline patch in \[the job summary\]\(<.*>\)\.\n/,
      );
      project.write('bless.patch', copiedPatch(mask(summary)));
      project.git('apply', 'bless.patch');
      const patched = project.read(BASELINE);
      rmSync(project.path(BASELINE));
      await project.bless();
      expect(patched).toBe(project.read(BASELINE));
    },
  );

  test.for([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\ufeff${JSON.stringify(JSON.parse(text))}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])(
    'gives way to the whole file, and its output still applies, for a baseline with %s',
    async ([, saved]) => {
      const name = 'mesures/côté serveur.json';
      const repository = await Repository.of(toyProject(TOOLS, { baseline: name }));
      const { project } = repository;
      project.write(name, saved(project.read(name)));
      project.serve({ ...TOOLS, read: words(120) });
      const { summary, outputs } = await repository.run(repository.pullRequest());
      project.git('apply', outputs['patch-path']);
      const patched = project.read(name);
      rmSync(project.path(name));
      await project.bless();
      expect(patched).toBe(project.read(name));
      expect(`${copiedPatch(summary, 'json')}\n`).toBe(patched);
    },
  );

  test('is of the committed file where the checkout has changed its line ends', async () => {
    const repository = await Repository.of();
    repository.project.serve({ ...TOOLS, read: words(120) });
    const event = repository.pullRequest();
    const workspace = repository.checkOut(event.ref);
    workspace.edit(BASELINE, /\n/g, '\r\n');
    const { summary, outputs } = await repository.run(event, {}, { workspace });
    expect(copiedPatch(summary)).toContain(readFileSync(outputs['patch-path'], 'utf8'));
    repository.project.git('apply', outputs['patch-path']);
    expect((await repository.project.check()).status).toBe(0);
  });

  test('is not offered where bless would refuse', async () => {
    const repository = await Repository.of();
    repository.project.serve({ ...TOOLS, read: words(101), extra: 'new' });
    const step = await repository.run(repository.pullRequest());
    expect(step.codes).toEqual(expect.arrayContaining(['regression', 'uncovered-tool']));
    expect(step.summary + repository.comment).not.toMatch(/baseline patch/i);
  });
});

describe('the patch with snapshots', () => {
  const SNAPSHOTS = 'lumen-bench.snapshots';

  /** The pull request edits one reply, drops a tool and adds another. */
  async function changedReplies() {
    const files = { 'private.txt': 'hunter2\n', [`${SNAPSHOTS}/scenario.mine.txt`]: 'hunter2\n' };
    const repository = await Repository.of(toyProject(TOOLS, { snapshots: true }, files));
    repository.project.serve({ read: `${words(100)}\n\n\`\`\`é `, find: 'nothing' });
    repository.project.configure({
      snapshots: true,
      scenarios: { read: { tool: 'read' }, find: { tool: 'find' } },
    });
    return { repository, event: repository.pullRequest() };
  }

  test('gives the files of a bless, from one job and from merged shards', async () => {
    const { repository, event } = await changedReplies();
    const { project } = repository;
    const treeAfter = async (change) => {
      await change();
      project.git('add', '--all');
      const tree = project.git('write-tree');
      project.git('reset', '--hard');
      return tree;
    };
    const applying =
      ({ summary }) =>
      () => {
        project.write('../bless.patch', copiedPatch(summary));
        project.git('apply', '../bless.patch');
      };
    const blessed = await treeAfter(() => project.bless());
    expect(blessed).not.toBe(project.git('write-tree'));
    expect(await treeAfter(applying(await repository.run(event)))).toBe(blessed);
    expect(repository.comment).toContain(`and \`${SNAPSHOTS}/\``);

    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) => repository.run(event, { shard, comment: 'never' })),
    );
    const merged = await repository.report(
      event,
      shards.map(({ report }) => report),
    );
    expect(await treeAfter(applying(merged))).toBe(blessed);
  });

  test('from a forged report quotes and writes nothing but snapshots', async () => {
    const { repository, event } = await changedReplies();
    const { report } = await repository.run(event, { comment: 'never' });
    const { text } = report.snapshots.changed.find((file) => file.text);
    const forgeries = [
      { folder: SNAPSHOTS, changed: [{ name: '../private.txt', text: null }] },
      { folder: SNAPSHOTS, changed: [{ name: 'scenario.mine.txt', text }] },
      { folder: SNAPSHOTS, changed: [{ name: 'scenario.new.txt', text: 'not a snapshot' }] },
      { folder: '.github/workflows', changed: [{ name: 'scenario.new.txt', text }] },
      { folder: '../outside.snapshots', changed: [{ name: 'scenario.new.txt', text }] },
    ];
    for (const snapshots of forgeries) {
      const step = await repository.report(event, [{ ...report, snapshots }], { comment: 'never' });
      expect(step.outputs['patch-path']).toBe('');
      expect(step.summary + step.stdout).not.toContain('hunter2');
    }
  });
});
