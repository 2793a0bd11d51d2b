import { describe, expect, it } from 'vitest';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { record, repositoryOf } from './support.js';

const history = (project, ...args) => project.report(['history', ...args]);
const deltas = ({ commits }) => commits.map(({ delta }) => delta);

describe('history', () => {
  it('gives each blessed commit its subject and the effect that the gate measured', async () => {
    const project = toyProject({ read: 'one two', list: 'a' });
    await project.bless();
    project.commit('Add the gate');
    project.write('README.md', 'Unrelated.');
    project.commit('Write a README');
    project.serve({ read: 'one two three four five', list: 'a' });
    await project.bless();
    const commit = project.commit('Say more');

    const report = await history(project);
    expect(report).toMatchObject({
      status: 0,
      warnings: [],
      summary: { commits: 2, delta: 3, shallow: false },
    });
    expect(report.commits[1]).toMatchObject({
      commit,
      subject: 'Say more',
      delta: 3,
      effects: [{ id: 'read', status: 'regressed', returned: 5, delta: 3 }],
    });
    expect(report.row('read', 'scenario')).toMatchObject({ values: [2, 5], delta: 3, percent: 150 });
    const { stdout } = await project.run(['history']);
    expect(stdout).toMatch(/Say more +\+3 +read \+3/);
    expect(stdout).toMatch(/^read +▁█ +5 +\+3 +\+150\.0%/m);
    expect(stdout).toMatch(/^total +▁█/m);
  });

  it.each([
    ['a removed row', { a: 10 }, 'removed'],
    ['a new input', { a: 10, b: { returned: 5, input: 'other' } }, 'not-comparable'],
    ['a call that now fails', { a: 10, b: { returned: 5, error: true } }, 'not-comparable'],
    ['a reply that is now empty', { a: 10, b: 0 }, 'not-comparable'],
    ['a ceiling', { a: 10, b: { gate: 'ceiling' } }, 'not-comparable'],
  ])('never shows %s as a saving', async (_, after, status) => {
    const report = await history(repositoryOf({ a: 10, b: 900 }, after));
    expect(report.commits[1]).toMatchObject({
      delta: 0,
      net: 0,
      effects: [{ id: 'b', status, delta: null }],
    });
    expect(report.summary.delta).toBe(0);
  });

  it('breaks the line at a new input, and adds up the changes on both sides', async () => {
    const other = (returned) => ({ a: { returned, input: 'other' } });
    const project = repositoryOf({ a: 100 }, { a: 110 }, other(20), other(25));
    expect((await history(project)).row('a')).toMatchObject({ breaks: [2], delta: 15, percent: null });
    expect((await project.run(['history'])).stdout).toContain('▁█┊▁█');
  });

  it('breaks every line at a new tokenizer', async () => {
    const project = repositoryOf({ a: 100 });
    record(project, 'Count anew', { a: 80 }, { tokenizer: 'o200k_base' });
    record(project, 'Grow', { a: 81 }, { tokenizer: 'o200k_base' });
    const report = await history(project);
    expect(deltas(report)).toEqual([null, null, 1]);
    expect([report.summary.breaks, report.row('a').breaks]).toEqual([[1], [1]]);
  });

  it('sees a rise in a row that left and came back', async () => {
    const report = await history(repositoryOf({ a: 1, b: 10 }, { a: 1 }, { a: 1, b: 50 }));
    expect(report.row('b')).toMatchObject({ values: [10, null, 50], breaks: [], delta: 40, removed: false });
  });

  it('names a figure that rose behind an unchanged total', async () => {
    const project = repositoryOf({ a: 100 }, { a: { returned: 100, structured: 90 } });
    expect((await project.run(['history'])).stdout).toContain('a structured +90');
  });

  it('follows renamed scenarios, also when two trade ids', async () => {
    const as = (input, returned) => ({ input, returned });
    const project = repositoryOf(
      { a: 10, b: 500 },
      { c: as('a', 12), b: 500 },
      { b: as('a', 12), c: as('b', 500) },
    );
    const report = await history(project);
    expect(report.rows).toMatchObject([
      { id: 'b', formerIds: ['a', 'c'], values: [10, 12, 12] },
      { id: 'c', formerIds: ['b'], values: [500, 500, 500] },
    ]);
    const only = await history(project, '--only', 'a');
    expect([only.rows.length, only.summary.total]).toEqual([1, 12]);
  });

  it('guesses no rename between rows that nothing tells apart', async () => {
    const same = (returned) => ({ input: 'same', returned });
    const report = await history(repositoryOf({ a: same(90), b: same(80) }, { c: same(5), d: same(6) }));
    expect(report.commits[1].effects.map(({ status }) => status)).toEqual([
      'removed',
      'removed',
      'new',
      'new',
    ]);
  });

  it("is drawn on its own page and on the gate's, which leaves it out if git has nothing", async () => {
    const project = toyProject({ read: 'one two' });
    const pageOf = async (command) => (await project.run([command, '--format', 'html'])).stdout;
    expect(await pageOf('bless')).not.toContain('total change');
    project.commit('Add the gate');
    project.serve({ read: 'one two three' });
    await project.bless();
    project.commit('Say <more>');
    for (const page of [await pageOf('history'), await pageOf('check')]) {
      expect(page).toMatch(/<svg[^]*total change/);
      expect(page).toContain('Say &lt;more');
    }
  });

  it('charts only the rows that moved, and of those only what --only selects', async () => {
    const project = toyProject({ read: 'one', find: 'one', still: words(500) });
    const charted = async (...args) => {
      const { stdout } = await project.run([...args, '--format', 'html']);
      const figures = (stdout.match(/<figure[^]*?<\/figure>/g) ?? []).filter((html) => html.includes('<svg'));
      return ['read', 'find', 'still', 'total change'].filter((name) => figures.join().includes(name));
    };
    await project.bless();
    project.commit('Start');
    project.serve({ read: 'one two', find: 'one two three', still: words(500) });
    await project.bless();
    project.commit('Say more');
    for (const command of ['history', 'check']) {
      expect(await charted(command)).toEqual(['read', 'find', 'total change']);
      expect(await charted(command, '--only', 'read')).toEqual(['read', 'total change']);
      expect(await charted(command, '--only', 'still')).toEqual([]);
    }
  });

  it('keeps a subject as text', async () => {
    const project = repositoryOf({ a: 1 });
    record(project, '<b>@all</b> | \u001b[31m ##[error]', { a: 2 });
    expect((await project.run(['history'])).stdout).toContain('\\u001b[31m #\u200b#[error]');
    expect((await project.run(['history', '--format', 'markdown'])).stdout).toContain('`<b>@all</b> \\| ');
  });

  it('says what --only could have meant', async () => {
    const report = await history(repositoryOf({ outline: 1 }), '--only', 'outlin');
    expect(report.status).toBe(2);
    expect(report.problems[0].message).toContain('Did you mean "outline"?');
  });
});
