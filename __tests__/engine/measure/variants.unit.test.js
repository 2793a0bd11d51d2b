import { expect, test } from 'vitest';
import { assignScenarios } from '../../../src/engine/measure/variants.js';

const scenario = (tools) => ({
  id: tools,
  steps: tools.split('+').map((name) => ({ target: { kind: 'tool', name } })),
});
const server = (variant, tools) => ({
  variant,
  advertised: { tools: [...tools].map((name) => ({ name })), prompts: [] },
});

// A scenario's id lists its tools, and each letter that a server offers is a tool.
test.each([
  ['both offer its tool', 'a', 'ab', 'a', undefined, ['plain', 'v']],
  ['the variant lacks one of its tools', 'a+b', 'ab', 'a', undefined, ['plain']],
  ['only the variant offers its tool', 'c', 'ab', 'c', undefined, ['v']],
  ['nobody offers its tool, so that it fails once', 'z', 'a', 'a', undefined, ['plain']],
  ['its first step may unlock the second', 'a+z', 'a', 'a', undefined, ['plain', 'v']],
  ["the variant's globs leave it out", 'a', 'a', 'a', ['b*'], ['plain']],
  ["the variant's list is empty", 'a', 'a', 'a', [], ['plain']],
  ["the variant's globs name it, although its tool is missing there", 'b', 'ab', 'a', ['b*'], ['plain', 'v']],
])('who runs a scenario if %s', (_, id, plain, variant, scenarios, expected) => {
  const servers = [server(undefined, plain), server('v', variant)];
  const assigned = assignScenarios([scenario(id)], servers, new Map([['v', { scenarios }]]));
  expect(['plain', 'v'].filter((_, index) => assigned[index].length > 0)).toEqual(expected);
});
