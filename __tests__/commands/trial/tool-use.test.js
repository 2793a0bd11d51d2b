import { expect, test } from 'vitest';
import { TrialProject } from './support/trial-project.js';

/** Prints Codex's events. The treatment's call fails until the file `built` exists. */
const codex = ({ arm, repeat, project }, fs) => {
  const status = fs.existsSync(`${project}/built`) ? 'completed' : 'failed';
  const item = { type: 'mcp_tool_call', server: 'srv', tool: 'read', status };
  const usage = { input_tokens: (arm === 'control' ? 1000 : 700) + repeat, output_tokens: 10 };
  const calls = arm === 'treatment' ? [{ type: 'item.completed', item }] : [];
  return [...calls, { type: 'turn.completed', usage }].map((event) => JSON.stringify(event)).join('\n');
};

test("a treatment whose calls fail stops early; once that is fixed, only the control's runs are resumed", async () => {
  const trial = { agent: { format: 'codex' }, repeat: 4, limits: { minReductionPercent: 10 } };
  const project = new TrialProject(codex, { ...trial, tasks: { one: { verify: undefined } } });
  const stopped = await project.trial();
  expect([stopped.status, stopped.codes, stopped.stops[0].reason]).toEqual([1, ['inconclusive'], 'tools']);
  expect(stopped.problems[0].message).toContain('mcp__srv__read (3 calls, 3 failed)');
  expect(stopped.summary.finishedRuns).toBeLessThan(8);

  project.write('built', '');
  project.edit('lumen-bench.yml', '    treatment:\n', "    treatment:\n      uses: ['mcp__srv__*']\n");
  const { status, runs, summary } = await project.trial();
  expect([status, summary.turns]).toEqual([0, null]);
  expect(new Set(runs.filter(({ resumed }) => resumed).map(({ arm }) => arm))).toEqual(new Set(['control']));
  expect(runs.find(({ arm }) => arm === 'treatment').toolCalls).toEqual([
    { name: 'mcp__srv__read', succeeded: 1, failed: 0 },
  ]);
});

test('`uses` is refused if the json format is not told where the calls are', async () => {
  const project = new TrialProject(() => 1, { arms: { treatment: { uses: 'mcp__srv__*' } } });
  expect((await project.trial()).problems[0].message).toContain('needs `agent.pointers.toolCalls`');
});
