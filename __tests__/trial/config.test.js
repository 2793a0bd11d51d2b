import { expect, test } from 'vitest';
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
  [{ models: ['small', 'large'] }, 'never told which model'],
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
