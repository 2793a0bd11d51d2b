import { expect, test } from 'vitest';
import { tokens, words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

function unlocking(config) {
  const unlock = () => (
    (globalThis.unlocked = true),
    send({ method: 'notifications/tools/list_changed' }),
    'done'
  );
  const project = toyProject({ unlock, later: { call: 'hi', description: 'LATER' } }, config);
  project.atStart(`const list = methods['tools/list'];
    methods['tools/list'] = () => {
      const [unlock, later] = list().tools;
      return { tools: globalThis.unlocked ? [{ ...unlock, description: 'UNLOCKED' }, later] : [unlock] };
    };`);
  return project;
}

test('a tool that comes later, and a definition that changes later, are gated', async () => {
  const project = unlocking({ scenarios: { s: { steps: [{ tool: 'unlock' }, { tool: 'later' }] } } });
  await project.bless();
  project.edit('tools.mjs', 'LATER', words(20));
  project.edit('tools.mjs', 'UNLOCKED', words(20));
  expect((await project.check()).problems).toMatchObject([
    { code: 'regression', kind: 'definition', id: 'later' },
    { code: 'regression', kind: 'definition', id: 'unlock (changed)' },
  ]);
});

test('a tool that the server adds just after its start is listed with the others', async () => {
  const project = toyProject({ late: 'hi' }, { scenarios: { s: { tool: 'late' } } });
  project.atStart(`const list = methods['tools/list'];
    methods['tools/list'] = () => {
      methods['tools/list'] = list;
      send({ method: 'notifications/tools/list_changed' });
      return { tools: [] };
    };`);
  expect((await project.bless()).row('late', 'definition').returned).toBeGreaterThan(0);
});

test('a tool that comes later must be covered', async () => {
  const report = await unlocking({ scenarios: { s: { tool: 'unlock' } } }).report(['bless']);
  expect(report.problems).toMatchObject([{ code: 'uncovered-tool', id: 'later' }]);
});

test('prompts and resources have rows, and steps can get and read them', async () => {
  const project = toyProject(
    { find: { content: [], structuredContent: { table: 'users' } } },
    {
      cover: ['tools', 'prompts', 'resources'],
      clients: ['codex'],
      scenarios: {
        review: { prompt: 'review', args: { style: 'short' }, expect: { contains: ['short'] } },
        schema: {
          steps: [
            { tool: 'find', save: { table: '/structuredContent/table' } },
            { resource: 'db://${saved.table}', expect: { contains: ['db://users'] } },
          ],
        },
      },
    },
  );
  project.atStart(`const initialize = methods.initialize;
    Object.assign(methods, {
      initialize: (params) => ({ ...initialize(params), capabilities: { tools: {}, prompts: {}, resources: {} } }),
      'prompts/list': () => ({ prompts: [{ name: 'review', description: 'Reviews.' }] }),
      'prompts/get': (params) => ({
        messages: [{ role: 'user', content: { type: 'text', text: 'Be ' + params.arguments.style } }],
      }),
      'resources/list': () => ({ resources: [] }),
      'resources/templates/list': () => ({ resourceTemplates: [{ uriTemplate: 'db://{table}', name: 'table' }] }),
      'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'rows of ' + uri }] }),
    });`);
  const blessed = await project.bless();
  expect(blessed.row('review', 'scenario')).toMatchObject({ returned: 2, clients: { codex: 2 } });
  expect(blessed.row('review', 'prompt').returned).toBe(tokens('{"name":"review","description":"Reviews."}'));
  expect(blessed.row('schema').text).toBe(tokens('rows of db://users'));

  for (const word of ['Reviews.', "name: 'table", 'rows of '])
    project.edit('tools.mjs', word, `${word} and more `);
  expect((await project.check()).problems.map(({ code, kind, id }) => [code, kind, id])).toEqual([
    ['regression', 'scenario', 'schema'],
    ['regression', 'prompt', 'review'],
    ['regression', 'resources', 'resources'],
  ]);
});
