import { expect, test } from 'vitest';
import { coverageProblems } from '../../../src/engine/compare/coverage.js';
import { offer, runOf } from './support.js';

const everything = ['tools', 'prompts', 'resources'];
const s = { tool: 't' };

test.each([
  ['a tool with no scenario', {}, [{ tools: ['t', 'u'] }], ['uncovered-tool definition u']],
  [
    'a glob waives each match',
    { waive: { 'browser_*': 'why' } },
    [{ tools: ['t', 'browser_a', 'browser_b'] }],
    [],
  ],
  [
    'a glob waives no other',
    { waive: { 'a*': 'why' } },
    [{ tools: ['t', 'ab', 'ba'] }],
    ['uncovered-tool definition ba'],
  ],
  ['a glob may match a measured tool', { waive: { '*': 'why' } }, [{}], []],
  ['a glob that matches nothing', { waive: { 'old_*': 'why' } }, [{}], ['unknown-tool definition old_*']],
  ['a name that looks like a glob', { waive: { 'a[0]': 'why' } }, [{ tools: ['t', 'a[0]'] }], []],
  ['definitions alone', { scenarios: {}, waive: { '*': 'why' } }, [{ scenarios: [] }], []],
  ['no scenario and no waiver', { scenarios: {} }, [{ scenarios: [] }], ['uncovered-tool definition t']],
  [
    'a step that is not measured',
    { scenarios: { s: { steps: [{ tool: 'u', measure: false }, s] } } },
    [{ tools: ['t', 'u'] }],
    ['uncovered-tool definition u'],
  ],
  ['a scenario of a tool that is gone', {}, [{ tools: [] }], ['unknown-tool scenario s']],
  ['a tool that comes later', {}, [{ laterTools: ['u'] }], ['uncovered-tool definition u']],
  ['a scenario of a tool that comes later', {}, [{ tools: [], laterTools: ['t'] }], []],
  [
    'a tool that only a variant has',
    {},
    [{}, { variant: 'v', tools: ['t', 'u'] }],
    ['uncovered-tool definition v:u'],
  ],
  [
    'a tool of two variants, once',
    {},
    [{ tools: ['t', 'u'] }, { variant: 'v', tools: ['t', 'u'] }],
    ['uncovered-tool definition u'],
  ],
  ['one variant measures for all', {}, [{}, { variant: 'v', scenarios: [] }], []],
  ['only a variant runs the scenario', {}, [{ tools: [], scenarios: [] }, { variant: 'v' }], []],
  ["a waiver of a variant's tool", { waive: { u: 'why' } }, [{}, { variant: 'v', tools: ['t', 'u'] }], []],
  [
    'a variant that lacks the tool of its scenario',
    {},
    [{}, { variant: 'v', tools: [] }],
    ['unknown-tool scenario v:s'],
  ],
  ['prompts and resources without `cover`', {}, [{ prompts: ['p'], resources: ['db://a'] }], []],
  ['tools without `cover`', { cover: ['prompts'] }, [{ tools: ['t', 'u'] }], []],
  [
    'prompts and resources under `cover`',
    { cover: everything },
    [{ prompts: ['t'], resourceTemplates: ['db://{id}'] }],
    ['uncovered-tool prompt t', 'uncovered-tool resources resources'],
  ],
  [
    'a scenario for each prompt, and one for all resources',
    { cover: everything, scenarios: { s, p: { prompt: 'p' }, r: { resource: 'db://a' } } },
    [{ prompts: ['p'], resources: ['db://a', 'db://b'], scenarios: ['s', 'p', 'r'] }],
    [],
  ],
  [
    'waived prompts and resources',
    { cover: everything, waive: { 'p*': 'why', resources: 'why' } },
    [{ prompts: ['p1', 'p2'], resources: ['db://a'] }],
    [],
  ],
  [
    'a scenario of a prompt that is gone',
    { cover: everything, scenarios: { s, p: { prompt: 'p' } } },
    [{ scenarios: ['s', 'p'] }],
    ['unknown-tool scenario p'],
  ],
])('%s', (_, config, offers, expected) => {
  const problems = coverageProblems(runOf([], { config, offers: offers.map((names) => offer(names)) }));
  expect(problems.map(({ code, kind, id }) => `${code} ${kind} ${id}`)).toEqual(expected);
});
