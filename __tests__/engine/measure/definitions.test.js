import { expect, test } from 'vitest';
import { tokens, words } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';

const ONLY_T = { scenarios: { t: { tool: 't' } } };
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test('a tool for the app alone needs no scenario and costs nothing, until the model sees it', async () => {
  const tools = (...visibility) => ({
    t: 'ok',
    poll: { call: 'ok', description: words(800), _meta: { ui: { visibility } } },
  });
  const project = toyProject(tools('app'), ONLY_T);
  const { summary, row, warnings } = await project.bless();
  expect([summary.definitions, warnings]).toEqual([row('t', 'definition').returned, []]);
  project.serve(tools('model', 'app'));
  expect((await project.check()).codes).toEqual(['uncovered-tool', 'regression']);
});

test('a tool that becomes always loaded needs a bless, and is then paid for up front', async () => {
  const tools = (isAlways) => ({
    t: { call: 'ok', description: words(300), _meta: { 'anthropic/alwaysLoad': isAlways } },
  });
  const project = toyProject(tools(false), { tolerance: 1000 });
  expect((await project.bless()).summary.upFront).toBe(tokens('t'));
  project.serve(tools(true));
  const { problems, summary } = await project.check();
  expect(problems).toMatchObject([
    { code: 'behaviour-changed', message: expect.stringContaining('always loaded') },
  ]);
  expect(summary.upFront).toBe(summary.definitions);
});

test('a description that a client cuts is named, unless a limit accepts its size', async () => {
  const project = toyProject({
    t: { call: 'ok', description: 'a'.repeat(2049) },
    u: { call: 'fine', description: 'a'.repeat(2048) },
  });
  expect((await project.bless()).warnings).toMatchObject([
    { code: 'cut-by-client', message: expect.stringContaining('1 description (t)') },
  ]);
  project.edit('lumen-bench.yml', /^/, 'limits: { maxDefinitionTokens: 900 }\n');
  expect(codesOf(await project.check())).toEqual([]);
});

test('another order of the tools at each start gets a warning', async () => {
  const project = toyProject({ t: 'ok', u: 'fine' });
  project.atStart(`fs.appendFileSync('starts', '.');
    const list = methods['tools/list'];
    if (fs.statSync('starts').size % 2) methods['tools/list'] = async () => ({ tools: (await list()).tools.reverse() });`);
  expect(codesOf(await project.bless())).toEqual(['unstable-order']);
});

test('coverage says that it cannot see behind a search, and `unlisted` gates a tool there', async () => {
  const inputSchema = {
    type: 'object',
    properties: { name: { type: 'string' }, arguments: { type: 'object' } },
  };
  const config = (more) => ({
    waive: { call_tool: 'a gateway' },
    scenarios: { s: { tool: 'ledgers', ...more } },
  });
  const project = toyProject({ call_tool: { call: 'ok', inputSchema }, ledgers: words(20) }, config());
  project.atStart(`const list = methods['tools/list'];
    methods['tools/list'] = async () => ({ tools: (await list()).tools.slice(0, 1) });`);
  expect((await project.report(['bless'])).codes).toEqual(['unknown-tool']);
  project.configure(config({ unlisted: true }));
  const report = await project.bless();
  expect([report.row('s').returned, codesOf(report)]).toEqual([20, ['hidden-tools']]);
});
