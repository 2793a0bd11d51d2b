import { expect, test } from 'vitest';
import { configure, describeFiles, figures, sizedProject, words } from './support.js';

test('a tag that never had a config is compared with the working tree, of which nothing is touched', async () => {
  const project = sizedProject({
    files: { '.gitignore': 'node_modules', 'node_modules/a/index.js': 'installed' },
  });
  project.commit('Start');
  project.git('tag', 'v1');
  project.write('size', '300');
  project.git('add', 'size');
  project.write('size', '600');
  configure(project, {
    server: { build: ['sh', '-c', 'echo x > node_modules/a/index.js && git add -A && git tag built'] },
  });
  const files = describeFiles(project);
  const report = await project.report(['diff', 'v1'], {
    env: { GIT_DIR: project.path('.git'), GIT_INDEX_FILE: project.path('.git/index') },
  });
  expect([report.status, ...figures(report)]).toEqual([0, 100, 600]);
  expect(describeFiles(project)).toEqual(files);
});

test("two commits get the working tree's fixtures", async () => {
  const project = sizedProject({ files: { 'input.txt': words(7) } });
  project.serve({ search: ({ path }) => fs.readFileSync(path, 'utf8') });
  project.commit('Once');
  project.serve({ search: ({ path }) => `${fs.readFileSync(path, 'utf8')} more` });
  project.commit('More');
  project.write('input.txt', words(40));
  project.serve({ search: 'not measured' });
  configure(project, {
    fixtures: { 'a.txt': { copy: 'input.txt' } },
    scenarios: { s: { tool: 'search', fixture: 'a.txt', args: { path: '${fixture}' } } },
  });
  expect(figures(await project.report(['diff', 'HEAD~', 'HEAD']))).toEqual([40, 41]);
});

test('a range names two commits, and a wrong name is found before anything is built', async () => {
  const project = sizedProject();
  project.commit('Start');
  project.write('size', '300');
  project.commit('Grow');
  project.write('size', '600');
  configure(project, { server: { build: ['touch', `${project.parent}/built`] } });
  const { problems } = await project.report(['diff', 'HEAD', 'v9']);
  expect(problems[0].message).toMatch(/no commit "v9"/);
  expect(project.exists('../built')).toBe(false);
  expect(figures(await project.report(['diff', 'HEAD~..']))).toEqual([100, 300]);
});
