import * as fs from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { configure, figures, sizedProject, words } from './support.js';

const IGNORED = { '.gitignore': 'node_modules\ndist\n' };

/** The tool answers with what `module` exports. */
const serveFrom = (project, module) =>
  project.write('tools.mjs', `import reply from '${module}';\nexport default { search: { call: reply } };\n`);
const exporting = (size) => `export default '${words(size)}';\n`;

test('a stale dist/ runs on neither side', async () => {
  const project = sizedProject({
    files: { ...IGNORED, 'reply.mjs': exporting(100), 'dist/reply.mjs': exporting(7) },
  });
  serveFrom(project, './dist/reply.mjs');
  configure(project);
  project.commit('Start');
  project.write('reply.mjs', exporting(600));
  const unbuilt = await project.report(['diff', 'HEAD']);
  expect([unbuilt.status, unbuilt.problems[0].message]).toEqual([2, expect.stringContaining('--build')]);
  const built = await project.report(['diff', 'HEAD', '--setup', 'mkdir dist && cp reply.mjs dist']);
  expect(figures(built)).toEqual([100, 600]);
  expect(project.read('dist/reply.mjs')).toBe(exporting(7));
});

function workspace() {
  const manifest = JSON.stringify({ name: 'lib', type: 'module', main: 'index.js' });
  const project = sizedProject({
    files: {
      ...IGNORED,
      'package.json': '{ "version": "1.0.0" }',
      'lib/package.json': manifest,
      'lib/index.js': exporting(100),
    },
  });
  serveFrom(project, 'lib');
  configure(project);
  project.commit('Start');
  project.write('lib/index.js', exporting(600));
  project.write('package.json', '{ "version": "2.0.0" }');
  fs.mkdirSync(project.path('node_modules'));
  return project;
}

test.each(['relative', 'absolute'])(
  "a workspace's %s link leads to each side's own package",
  async (kind) => {
    const project = workspace();
    fs.symlinkSync(kind === 'relative' ? '../lib' : project.path('lib'), project.path('node_modules/lib'));
    expect(figures(await project.report(['diff', 'HEAD']))).toEqual([100, 600]);
  },
);

test('an installed copy of a local package, or other dependencies, need --setup', async () => {
  const project = workspace();
  fs.cpSync(project.path('lib'), project.path('node_modules/lib'), { recursive: true });
  expect(figures(await project.report(['diff', 'HEAD']))[0]).toMatch(/lib is a copy of a package.*--setup/);
  project.write('package.json', '{ "dependencies": { "other": "1" } }');
  fs.rmSync(project.path('node_modules/lib'), { recursive: true });
  expect(figures(await project.report(['diff', 'HEAD']))[0]).toMatch(/other dependencies.*--setup/);
  const setUp = await project.report([
    'diff',
    'HEAD',
    '--setup',
    'mkdir node_modules && cp -R lib node_modules',
  ]);
  expect(figures(setUp)).toEqual([100, 600]);
});

test.each([
  ['${project}', () => ({ command: ['node', '${project}/server.mjs', '${project}'], cwd: '${project}' })],
  ['an absolute path', ({ root }) => ({ command: ['node', `${root}/server.mjs`, root], cwd: root })],
  [
    'a path through a link',
    ({ parent }) => ({ command: ['node', `${parent}/link/server.mjs`], cwd: `${parent}/link` }),
  ],
  ['a start script on PATH that names the checkout', () => ({ command: ['start'] })],
])("%s leads to each side's own code", async (_, server) => {
  const project = sizedProject();
  project.write('bin/start', `#!/bin/sh\ncd "${project.root}" && exec node server.mjs\n`);
  fs.chmodSync(project.path('bin/start'), 0o755);
  fs.symlinkSync(project.root, `${project.parent}/link`);
  project.commit('Start');
  project.write('size', '600');
  configure(project, { server: server(project) });
  const env = { PATH: project.path('bin') + delimiter + process.env.PATH };
  expect(figures(await project.report(['diff', 'HEAD'], { env }))).toEqual([100, 600]);
});

test("a server that starts without the commit's files is refused", async () => {
  const project = sizedProject();
  project.write('../installed.sh', `cd "${project.root}" && exec node server.mjs\n`);
  project.commit('Start');
  const report = await project.report(['diff', 'HEAD', '--', 'sh', `${project.parent}/installed.sh`]);
  expect([report.status, report.problems[0].message]).toEqual([
    2,
    expect.stringMatching(/code from elsewhere.*--setup/),
  ]);
});

test('a project in a folder of a shallow clone gets the submodule of its commit', async () => {
  const library = sizedProject();
  library.commit('Small');
  const origin = sizedProject();
  origin.commit('Start');
  const local = ['-c', 'protocol.file.allow=always'];
  origin.git(...local, 'submodule', 'add', library.root, 'app/library');
  origin.commit('Add the library');
  origin.git(...local, 'clone', '--depth=1', '--recurse-submodules', `file://${origin.root}`, '../clone');
  origin.root = `${origin.parent}/clone/app`;
  origin.write('library/size', '600');
  configure(origin, { server: { cwd: 'library' } });
  expect(figures(await origin.report(['diff', 'HEAD']))).toEqual([100, 600]);
});

test("both sides get the working tree's answers, and a request without one is no saving", async () => {
  const project = sizedProject({ files: { url: 'http://api.example.test/old' } });
  project.serve({
    search: () =>
      fetch(globalThis.fs.readFileSync('url', 'utf8')).then(
        (response) => response.text(),
        () => 'none',
      ),
  });
  project.commit('Start');
  project.write('answer.txt', words(100));
  configure(project, {
    upstream: { answers: [{ request: 'GET http://api.example.test/old', file: 'answer.txt' }] },
  });
  expect(figures(await project.report(['diff', 'HEAD']))).toEqual([100, 100]);
  project.write('url', 'http://api.example.test/new');
  const report = await project.report(['diff', 'HEAD']);
  expect([report.status, report.row('s').delta]).toEqual([0, null]);
  expect(report.warnings).toContainEqual(expect.objectContaining({ code: 'unrecorded-request', id: 's' }));
});
