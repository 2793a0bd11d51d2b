import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { BASELINE, toyProject } from '../../support/project.js';
import { baselineText, record, repositoryOf } from './support.js';

const history = (project, ...args) => project.report(['history', ...args]);

describe("history's reading of git", () => {
  it.each([
    ['as it was', { a: 20, b: 1 }],
    ['with too much change for git to see', { a: 20, b: { returned: 1, pins: { x: 'long '.repeat(900) } } }],
  ])('follows a baseline that moved %s', async (_, rows) => {
    const project = repositoryOf({ a: 10, b: 1 }, { a: 20, b: 1 });
    const file = 'bench [é]/new.json';
    project.git('rm', BASELINE);
    project.configure({ baseline: file });
    record(project, 'Move it', rows, { file });
    record(project, 'Grow', { a: 30, b: 1 }, { file });
    const report = await history(project);
    expect(report.row('a').values).toEqual([10, 20, 20, 30]);
    expect(report.commits.map((commit) => commit.file)).toEqual([BASELINE, BASELINE, file, file]);
  });

  it("does not take a sibling project's past for its own", async () => {
    const project = repositoryOf({ a: 10 }, { a: 20 });
    project.write('second/lumen-bench.yml', project.read('lumen-bench.yml'));
    record(project, 'Add a second server', { a: 20 }, { file: `second/${BASELINE}` });
    project.git('config', 'log.follow', 'true');
    project.git('config', 'diff.relative', 'true');
    const report = await project.report(['history'], { cwd: project.path('second') });
    expect(report.commits.map(({ subject }) => subject)).toEqual(['Add a second server']);
  });

  it('counts a merge once, with the subjects that it brought in', async () => {
    const rows = (a, z) => ({ a, m: 1, z });
    const project = repositoryOf(rows(10, 100));
    project.git('checkout', '-b', 'topic');
    record(project, 'Widen a', rows(15, 100));
    record(project, 'Widen a again', rows(17, 100));
    project.git('checkout', 'main');
    record(project, 'Trim z', rows(10, 90));
    project.git('merge', '--no-edit', 'topic');
    project.git('config', 'log.diffMerges', 'combined');
    const report = await history(project);
    expect(report.commits.map(({ delta }) => delta)).toEqual([null, -10, 7]);
    expect(report.commits[2].merged).toEqual(['Widen a', 'Widen a again']);
    expect((await project.run(['history'])).stdout).toContain("Merge branch 'topic': Widen a; Widen a again");
  });

  it('steps over versions that are damaged or deleted', async () => {
    const whole = baselineText({ a: 10 });
    const project = repositoryOf(whole, `<<<<<<< ours\n${whole}`, whole.slice(0, 40), '{"format":9}');
    project.git('rm', BASELINE);
    project.commit('Drop it');
    record(project, 'Bless again', { a: 14 });
    const report = await history(project);
    expect(report.row('a')).toMatchObject({ values: [10, null, null, null, null, 14], delta: 4 });
    expect(report.warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/merge conflict marker\.$/),
      expect.stringContaining('truncated'),
      expect.stringContaining('format 9'),
    ]);
  });

  it('says when the clone is shallow', async () => {
    const project = repositoryOf({ a: 1 }, { a: 2 }, { a: 3 });
    const cwd = join(project.parent, 'clone');
    project.git('clone', '--depth', '2', pathToFileURL(project.root).href, cwd);
    expect((await project.report(['history'], { cwd })).summary).toMatchObject({ shallow: true, commits: 2 });
    expect((await project.run(['history'], { cwd })).stdout).toMatch(/shallow.*git fetch --unshallow/);
  });

  it('reads the end of a long log, says so, and keeps a peak in the sparkline', async () => {
    const project = repositoryOf({ a: 1 });
    const commits = Array.from({ length: 150 }, (_, index) => {
      const text = baselineText({ a: index === 77 ? 9000 : 10 + (index % 2) });
      const from = index === 0 ? 'from refs/heads/main^0\n' : '';
      return `commit refs/heads/main\ncommitter tests <tests@example.invalid> ${index} +0000\ndata 4\nStep\n${from}M 644 inline ${BASELINE}\ndata ${text.length}\n${text}\n`;
    });
    execFileSync('git', ['fast-import', '--quiet'], { cwd: project.root, input: commits.join('') });
    project.git('reset', '--hard');
    const { stdout } = await project.run(['history']);
    expect(stdout).toContain('over the last 100 commits');
    expect(stdout).toMatch(/^a +[▁▂]{3,12}█[▁▂]{3,20} /m);
    const whole = await history(project, '--limit', '151');
    expect(whole.summary).toMatchObject({ commits: 151, truncated: false, delta: 10 });
  });

  it('warns of a bless that is not committed', async () => {
    const project = repositoryOf({ a: 1 });
    project.write(BASELINE, baselineText({ a: 2 }));
    expect((await history(project)).warnings).toMatchObject([{ code: 'uncommitted-baseline' }]);
  });

  it('says what to do if there is no history', async () => {
    const project = toyProject({ read: 'text' });
    const refusal = async () => {
      const report = await history(project);
      expect(report.status).toBe(2);
      return report.problems[0].message;
    };
    expect(await refusal()).toContain('not a git repository');
    project.git('init');
    expect(await refusal()).toContain('No commit holds');
    project.commit('Start');
    expect(await refusal()).toContain('No commit holds');
  });
});
