import { readdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { avatar, imageOf, lines, prose, textBlock, times, users } from './samples.js';
import { changedProject, explanationOf, whySection } from './support.js';

test('a diff gives each place its cost, in the terminal and in the comment', async () => {
  const banner = 'Tip: call this tool again for more.';
  const project = await changedProject({ list: [prose, prose.replace('\n', `\n${banner}\n`)] });
  const cost = tokens(`${banner}\n`);
  const hunk = `@@ line 2: +${cost} tokens @@`;
  expect(explanationOf(await project.check(), 'list').causes).toMatchObject([
    {
      figure: 'text',
      code: 'lines',
      delta: cost,
      diff: { hunks: [{ added: [banner], removed: [] }], omitted: 0 },
    },
  ]);
  expect((await project.run(['check'])).stdout).toContain(`${hunk}\n      + ${banner}`);
  const comment = (await project.run(['check', '--format', 'markdown'])).stdout;
  expect(comment).toContain(`\`\`\`diff\n${hunk}\n+ ${banner}\n\`\`\``);
});

test('a reply that broke is shown, and not as a saving', async () => {
  const project = await changedProject({
    read: [prose, { isError: true, content: [{ type: 'text', text: 'No such file' }] }],
  });
  const why = whySection((await project.run(['check'])).stdout);
  expect(why).toContain('This is not counted as a saving');
  expect(why).toContain('+ No such file');
});

test.each([
  ['is damaged', '{"not": "a reply'],
  [
    'does not count as the baseline says',
    JSON.stringify([{ tool: 'list', result: { content: [{ type: 'text', text: 'PLANTED' }] } }]),
  ],
])('if the stored reply %s, shows the present breakdown and says so', async (_, stored) => {
  const project = await changedProject({ list: [JSON.stringify(users()), JSON.stringify(users(avatar))] });
  for (const name of readdirSync(project.path('.lumen-bench/replies')))
    project.write(`.lumen-bench/replies/${name}`, stored);
  const report = await project.check();
  expect(report.codes).toEqual(['regression']);
  expect(explanationOf(report, 'list')).toMatchObject({
    basis: 'present-reply',
    causes: [{ code: 'unknown' }],
  });
  const why = whySection((await project.run(['check'])).stdout);
  expect(why).toContain('No earlier reply is stored');
  expect(why).toMatch(/\/items\/\*\/avatar_url +20 +\d+/);
  expect(why).not.toContain('PLANTED');
});

test('against --base, a change that is already blessed is still explained', async () => {
  const project = await changedProject({ list: [prose, `${prose}\nOne more line`] });
  const base = project.commit('Record the baseline');
  await project.bless();
  const report = await project.check(['--base', base]);
  expect(report.status).toBe(0);
  expect(explanationOf(report, 'list').causes[0].diff.hunks[0].added).toEqual(['One more line']);
});

test('an unchanged run explains nothing', async () => {
  const project = toyProject({ list: prose });
  await project.bless();
  expect(await project.check()).not.toHaveProperty('explanations');
});

test('in a fresh clone, snapshots say why each row changed, also at the same cost', async () => {
  const hits = times(100, (index) => `src/file${index}.ts:1`);
  const tool = (readOnlyHint) => ({ call: 'ok', annotations: { readOnlyHint } });
  const project = await changedProject(
    {
      list: [JSON.stringify(users()), JSON.stringify(users(avatar))],
      search: ['Two results for cats', 'No results for cats'],
      wipe: [tool(true), tool(false)],
      grep: [hits.join('\n'), { content: hits.map((hit) => textBlock(hit)) }],
      shot: [imageOf(800, 600), imageOf(1600, 1200)],
    },
    { snapshots: true, clients: ['gemini-cli'] },
  );
  rmSync(project.path('.lumen-bench'), { recursive: true });
  const why = whySection((await project.run(['check'])).stdout);
  expect(why).toMatch(/\/items\/\*\/avatar_url \+\d+ \(new\)/);
  // A terminal has the diffs of the first three causes alone.
  const { stdout: comment } = await project.run(['check', '--format', 'markdown']);
  expect(comment).toContain('- Two results for cats\n+ No results for cats');
  expect(why).toContain('/annotations/readOnlyHint changed, at the same cost');
  expect(why).toContain('gemini-cli +990: 100 blocks in place of 1');
  expect(why).toContain('an image of 800×600 pixels became an image of 1600×1200 pixels');
});

test("against --base in a fresh clone, the base's snapshots explain what is already blessed", async () => {
  const project = await changedProject(
    { list: [prose, `${prose}\nOne more line`], search: ['Two results for cats', 'No results for cats'] },
    { snapshots: true },
  );
  const base = project.commit('Record the baseline');
  await project.bless();
  rmSync(project.path('.lumen-bench'), { recursive: true });
  const report = await project.check(['--base', base]);
  expect(report.status).toBe(0);
  expect(explanationOf(report, 'list').causes[0].diff.hunks[0].added).toEqual(['One more line']);
  expect(explanationOf(report, 'search').sameCost.hunks[0].added).toEqual(['No results for cats']);
});

test('a reply that grew is explained before any number of definitions that grew more', async () => {
  const tool = (index, words) => ({ call: 'ok', description: `${lines(words, () => `topic${index}`)}.` });
  const tools = times(45, (index) => [`tool_${index}`, [tool(index, 1), tool(index, 30)]]);
  const project = await changedProject(
    { ...Object.fromEntries(tools), list: [prose, `${prose}\nOne more line`] },
    { scenarios: { list: { tool: 'list' } }, waive: { 'tool_*': 'only the definitions matter' } },
  );
  expect(whySection((await project.run(['check'])).stdout)).toMatch(/^\nlist\n[^]*\+ One more line/);
});
