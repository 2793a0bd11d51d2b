import { expect, test } from 'vitest';
import { Folder } from '../../support/project.js';
import { call, jsonLines } from '../ledger/ledgers.js';
import { saving, TrialProject } from './support/trial-project.js';

const price = { inputPerM: 1, cachedPerM: 1, outputPerM: 1 };

test.each([
  [{ agent: { format: 'json' } }, 'json needs `pointers`'],
  [{ agent: { pointers: { input: '/a', output: '/b', cached: '/c' } } }, 'inputIncludesCached'],
  [{ agent: { format: 'codex' }, limits: { maxDollars: 5 } }, 'maxDollars: cannot be kept'],
  [
    { agent: { prices: { smal: price }, env: { M: '${model}' } }, models: ['small'] },
    'Did you mean "small"?',
  ],
  [{ agent: { env: { M: '${model}' } } }, 'no `models`'],
  [{ arms: { treatment: {}, third: {} } }, 'unknown key "third"'],
  [{ repeat: 0 }, 'must be at least 1'],
  [{ limits: { minReductionPercent: 100 } }, 'must be below 100'],
  [{ tasks: {} }, 'at least one task'],
  [{ tasks: { one: { promptFile: 'task.md' } } }, 'either a `prompt` or a `promptFile`'],
  [{ tasks: { one: {}, two: { prompt: undefined, promptFile: 'task.md' } } }, 'there is no task.md'],
  [{ tasks: { one: { fixture: 'cod' } } }, 'Did you mean "code"?'],
  [{ tasks: { one: { fixture: ['code', 'a.ts'] } } }, '"a.ts" overlaps'],
])('%j is refused before anything is spent', async (trial, message) => {
  const project = new TrialProject(saving, trial, {
    files: { 'code/a.ts': 'a' },
    fixtures: { code: { copy: 'code' }, 'a.ts': { text: 'b' } },
  });
  const { status, problems } = await project.trial();
  expect([status, project.started()]).toEqual([2, []]);
  expect(problems[0]).toMatchObject({ file: 'lumen-bench.yml', message: expect.stringContaining(message) });
});

test('models that the agent is never told of are pointed out before the first run, and in the report', async () => {
  const models = { models: ['small', 'large'], repeat: 1 };
  const { status, warnings, stderr } = await new TrialProject(saving, models).trial();
  expect([status, warnings.map(({ code }) => code)]).toEqual([0, ['model-not-passed']]);
  expect(stderr).toMatch(/only labels.*\[1\/4\]/s);

  const told = new TrialProject(saving, { ...models, agent: { env: { MODEL: '${model}' } } });
  expect((await told.trial(['--dry-run'])).warnings).toEqual([]);
});

test("only a trial needs the trial's fixtures", async () => {
  const project = new Folder({
    'usage/ledger.jsonl': jsonLines([call()]),
    'sample/math.ts': '',
    'lumen-bench.yml': `
ledger: { file: usage/ledger.jsonl }
trial:
  agent: { command: [some-agent, --print], format: claude }
  arms: { control: {}, treatment: { args: [--mcp-config, "\${project}/mcp.json"] } }
  models: [small, large]
  tasks:
    add-subtract: { prompt: Add subtract to math.ts, fixture: sample, verify: [npm, test] }
`,
  });
  expect((await project.report(['ledger'])).status).toBe(0);
  const { problems } = await project.report(['trial', '--dry-run']);
  expect(problems).toMatchObject([{ line: 8, message: expect.stringContaining('fixtures: { sample:') }]);

  project.edit('lumen-bench.yml', 'trial:', 'fixtures: { sample: { copy: sample } }\ntrial:');
  const { status, pending } = await project.report(['trial', '--dry-run']);
  expect([status, pending.length]).toEqual([0, 40]);
});
