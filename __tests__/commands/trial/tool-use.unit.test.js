import { describe, expect, test } from 'vitest';
import { earlyStop } from '../../../src/commands/trial/stop-rules.js';
import { render } from '../../../src/render/render.js';
import { around, codesOf, reportOf } from './support/reports.js';

const ok = (name) => ({ name, succeeded: 1, failed: 0 });
const failed = (name) => ({ name, succeeded: 0, failed: 1 });
const READ = 'mcp__srv__read';
const uses = ['mcp__srv__*'];
const withArguments = (...words) => ({ commands: { control: ['agent'], treatment: ['agent', ...words] } });

/** A clear saving, whose treatment made `calls`: a list, or a function from the slot to one. */
function reportWith(calls, plan) {
  const callsIn = (slot) => (typeof calls === 'function' ? calls(slot) : calls);
  const toolCalls = (slot) => (slot.arm === 'treatment' ? callsIn(slot) : callsIn(slot) && []);
  return reportOf((slot) => ['completed', around(700)(slot), { toolCalls: toolCalls(slot) }], plan);
}

test.each([
  ['used its tools', [ok(READ), failed('mcp__srv__edit')], { uses }, [], []],
  ["used them under Gemini CLI's names", [ok('mcp_srv_read')], { uses }, [], []],
  ['used a tool that is not MCP', [ok('Skill')], { uses: ['Skill'] }, [], []],
  ['used only one of two', [ok(READ)], { uses: [READ, 'mcp__srv__edit'] }, [], ['treatment-unused']],
  ['had every MCP call fail', [ok('Read'), failed(READ)], {}, ['inconclusive'], []],
  ['had them fail with no bound', [failed(READ)], { bound: null }, ['inconclusive'], []],
  ['had them fail in a single repeat', [failed(READ)], { bound: null, repeat: 1 }, ['inconclusive'], []],
  ['used another server', [ok('mcp__other__read')], { uses }, ['inconclusive'], ['treatment-unused']],
  [
    'used a server with a longer name',
    [ok('mcp__srv_old__read')],
    { uses },
    ['inconclusive'],
    ['treatment-unused'],
  ],
  ['called no MCP tool', [ok('Read')], {}, [], ['treatment-unused']],
  [
    'never called the server that Codex was given',
    [],
    withArguments('-c', 'mcp_servers.srv={}'),
    ['inconclusive'],
    ['treatment-unused'],
  ],
  [
    'never called the server that Claude was given',
    [],
    withArguments('--mcp-config', 'a'),
    ['inconclusive'],
    ['treatment-unused'],
  ],
  ['is not meant to call one', [], { ...withArguments('--mcp-config', 'a'), uses: [] }, [], []],
  ['shows no calls', undefined, {}, [], []],
  ['shows no calls to its server', undefined, withArguments('--mcp-config', 'a'), [], ['calls-not-shown']],
  ['shows no calls to check `uses` with', undefined, { uses }, ['inconclusive'], []],
])('a treatment that %s', (_name, calls, plan, problems, warnings) => {
  const report = reportWith(calls, plan);
  expect([codesOf(report.problems), codesOf(report.warnings)]).toEqual([problems, warnings]);
});

test('the verdict of such a trial claims no saving', () => {
  const report = reportWith([failed(READ)]);
  expect(report.summary.toolFault).toBe('calls-failed');
  expect(render(report, 'terminal')).not.toContain('fewer tokens');
});

test('a task on which the tools were never used is named', () => {
  const report = reportWith(({ task }) => (task === 'a' ? [ok(READ)] : []), { tasks: ['a', 'b'], uses });
  expect(report).toMatchObject({ verdict: 'pass', warnings: [{ code: 'treatment-unused', id: 'b' }] });
});

test('a call in a run that the reduction leaves out does not count as use', () => {
  const outcome = (slot) =>
    slot.repeat === 1
      ? ['verify-failed', 700, { toolCalls: [ok(READ)] }]
      : ['completed', around(700)(slot), { toolCalls: [] }];
  expect(reportOf(outcome, { uses }).problems[0].message).toContain('never used mcp__srv__*');
});

describe('an early stop comes after', () => {
  const tasks = ['a', 'b', 'c', 'd', 'e'];

  test.each([
    ['three runs whose calls failed', [failed(READ)], { tasks }, 3],
    ['three runs that never used the tools', [], { uses }, 3],
    ['one run of each task, since only some may need the tools', [], { tasks, uses }, 5],
    ['one run whose output cannot show the calls', undefined, { uses }, 1],
    [
      'no run, if one task uses the tools',
      ({ task }) => (task === 'c' ? [ok(READ)] : []),
      { tasks, uses },
      undefined,
    ],
    ['no run, if the treatment may not be a server', [], {}, undefined],
  ])('%s', (_name, calls, options, treated) => {
    const { plan, runs } = reportWith(calls, options);
    const early = runs.map((_, index) => earlyStop(plan, runs.slice(0, index + 1))).find(Boolean);
    expect(early?.discarded.length).toBe(treated);
  });
});

describe('the reduction without cached tokens', () => {
  const reportFor = (control, treatment) =>
    reportOf(({ arm }) => ['completed', 1, { usage: arm === 'control' ? control : treatment }]);

  test('stands beside the headline, and is not judged', () => {
    const report = reportFor(
      { input: 900, cached: 1000, output: 100 },
      { input: 300, cached: 2600, output: 100 },
    );
    expect(report.summary).toMatchObject({ pctReduction: -50, withoutCached: { pctReduction: 60 } });
    expect(codesOf(report.problems)).toEqual(['regression']);
    expect(render(report, 'terminal')).toMatch(/50.0% more tokens.*; 60.0% fewer without cached tokens/);
  });

  test('is null if a run has nothing else', () => {
    const cachedOnly = { input: 0, cached: 10, output: 0 };
    expect(reportFor(cachedOnly, cachedOnly).summary.withoutCached).toEqual({
      pctReduction: null,
      interval: null,
    });
  });
});
