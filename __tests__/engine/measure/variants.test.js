import { expect, test } from 'vitest';
import { words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

/** `--slim` drops a tool and shortens a reply, and EXTRA adds a tool. */
function withVariants(config) {
  const project = toyProject(
    {
      search: () => (process.argv.includes('--slim') ? 'one' : process.env.WORDS),
      debug: 'trace',
      extra: 'more',
    },
    {
      server: { env: { WORDS: words(5) } },
      variants: { slim: { args: ['.', '--slim'] }, all: { env: { EXTRA: '1' }, scenarios: ['ex*'] } },
      ...config,
    },
  );
  project.atStart(`const list = methods['tools/list'];
    const hidden = [process.env.EXTRA ? '' : 'extra', process.argv.includes('--slim') ? 'debug' : ''];
    methods['tools/list'] = () => ({ tools: list().tools.filter(({ name }) => !hidden.includes(name)) });`);
  return project;
}

const figuresOf = ({ rows }) => rows.map(({ kind, id, returned }) => [kind, id, returned]);

test('each variant has rows of its own, and --jobs changes neither a figure nor the order', async () => {
  const project = withVariants();
  const blessed = await project.bless();
  expect(figuresOf(blessed).filter(([kind]) => kind === 'scenario')).toEqual([
    ['scenario', 'search', 5],
    ['scenario', 'debug', 1],
    ['scenario', 'slim:search', 1],
    ['scenario', 'all:extra', 1],
  ]);
  expect(blessed.rows.filter(({ kind }) => kind === 'definition').map(({ id }) => id)).toEqual([
    'debug',
    'search',
    'slim:search',
    'all:debug',
    'all:extra',
    'all:search',
  ]);

  const checked = await project.check(['--jobs', '3']);
  expect(checked.problems).toEqual([]);
  expect(figuresOf(checked)).toEqual(figuresOf(blessed));

  project.edit('tools.mjs', /['"]one['"]/, "'one two'");
  const { problems, rows } = await project.check(['--only', 'slim:*']);
  expect(problems).toMatchObject([{ code: 'regression', id: 'slim:search' }]);
  expect(rows.map(({ id }) => id)).toEqual(['slim:search', 'slim:search']);
});

test('--jobs runs fresh scenarios side by side', async () => {
  // Each call ends only once the other has begun, so one after the other they would time out.
  const meet = async ({ me, other }) => {
    fs.writeFileSync(me, '');
    while (!fs.existsSync(other)) await new Promise((resolve) => setTimeout(resolve, 10));
    return me;
  };
  const scenarios = {
    a: { tool: 'meet', args: { me: 'a', other: 'b' } },
    b: { tool: 'meet', args: { me: 'b', other: 'a' } },
  };
  const project = toyProject({ meet }, { server: { fresh: true, timeout: 30 }, scenarios });
  expect((await project.bless(['--jobs', '2'])).rows.map(({ id }) => id)).toEqual(['a', 'b', 'meet']);
});
