import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { corpusProject, on } from './corpora.js';

const pathsOf = ({ rows }) => rows.map(({ path }) => path);
const filesNamed = (...paths) => Object.fromEntries(paths.map((path) => [path, 'some text\n']));

test('a file at minLines is measured, and one that is not text is in no total', async () => {
  const report = await corpusProject(
    {
      'src/at.txt': 'one\r\ntwo\r\nthree',
      'src/under.txt': 'one\ntwo\n',
      'src/image.png': Buffer.from([0x89, 0, 10, 10, 10]),
      'src/latin.txt': Buffer.from('é\né\né\n', 'latin1'),
    },
    { minLines: 3 },
  ).report(['corpus']);
  expect(report.summary).toMatchObject({ files: 1, full: tokens('one\ntwo\nthree'), underThreshold: 1 });
  expect(report.unmeasurable).toEqual([
    { path: 'src/image.png', reason: 'binary' },
    { path: 'src/latin.txt', reason: 'not UTF-8' },
  ]);
  expect(report.status).toBe(0);
});

test('.gitignore files count at every level, outside a repository too', async () => {
  const project = corpusProject(
    {
      ...filesNamed('src/a.ts', 'src/a.gen.ts', 'src/deep/kept.gen.ts', 'src/deep/b.ts', 'src/out/c.ts'),
      ...filesNamed('src/skip/d.ts', 'src/e.test.ts'),
      '.gitignore': '*.gen.ts\r\nout/\r\n',
      'src/deep/.gitignore': '!kept.gen.ts\nb.ts\n',
    },
    { include: ['./src/**/*.ts', 'src/a.ts', '!**/*.test.ts'], exclude: 'src/skip/' },
  );
  expect(pathsOf(await project.report(['corpus']))).toEqual(['src/a.ts', 'src/deep/kept.gen.ts']);
});

test("a project below the repository's root obeys its .gitignore, also for files above itself", async () => {
  const project = corpusProject({ ...filesNamed('lib/a.ts', 'lib/a.gen.ts'), '.gitignore': '*.gen.ts\n' });
  project.git('init');
  project.configure({
    server: { cwd: '..' },
    corpus: { include: ['../lib/*.ts', 'own'], scenarios: { outline: on('outline') } },
  });
  project.write('bench/lumen-bench.yml', project.read('lumen-bench.yml'));
  for (const name of ['b.ts', 'b.gen.ts']) project.write(`bench/own/${name}`, 'text\n');
  const report = await project.report(['corpus', '--config', 'bench/lumen-bench.yml']);
  expect(pathsOf(report)).toEqual(['../lib/a.ts', 'own/b.ts']);
});

test('an ignored folder is measured only on purpose', async () => {
  const files = { ...filesNamed('node_modules/lib/a.js', 'src/b.js'), '.gitignore': 'node_modules\n' };
  const include = ['node_modules/lib/*.js'];
  const refused = await corpusProject(files, { include }).report(['corpus']);
  expect([refused.status, refused.problems[0].message]).toEqual([
    2,
    expect.stringContaining('gitignore to false'),
  ]);
  const mixed = await corpusProject(files, { include: [...include, 'src/*'] }).report(['corpus']);
  expect(mixed.warnings).toMatchObject([{ code: 'idle-glob' }]);
  const allowed = await corpusProject(files, { include, gitignore: false }).report(['corpus']);
  expect(pathsOf(allowed)).toEqual(['node_modules/lib/a.js']);
});

test.each([
  [{ include: 'lib/**' }, '"lib/**" matches no file'],
  [{ minLines: 5 }, '1 under minLines 5'],
  [{ scenarios: {} }, 'needs a scenario'],
  [{ scenarios: { a: { tool: 'outline' } } }, 'never passes the file'],
  [{ scenarios: { a: { tool: 'outline', args: { path: '${fixture}' } } } }, 'runs on ${file}'],
  [{ scenarios: { a: on('outline'), 1: on('outline') } }, 'bare number'],
])('%j cannot be measured', async (corpus, message) => {
  const { status, problems } = await corpusProject(filesNamed('src/a.ts'), corpus).report(['corpus']);
  expect([status, problems[0].message]).toEqual([2, expect.stringContaining(message)]);
});
