import { expect, test } from 'vitest';
import { toyProject } from '../../support/project.js';

test.each([
  [500_000, []],
  [500_001, ['claude-code at 500,000 characters']],
])('a tool raises its own size limit to 500,000 characters at most: a reply of %i', async (length, cuts) => {
  const read = {
    call: ({ length }) => 'some words '.repeat(length).slice(0, length),
    _meta: { 'anthropic/maxResultSizeChars': 2_000_000 },
  };
  const project = toyProject({ read }, { scenarios: { read: { tool: 'read', args: { length } } } });
  const { message } = (await project.bless()).warnings.find(({ code }) => code === 'cut-by-client');
  expect(message.match(/claude-code at [\d,]+ \w+/g) ?? []).toEqual(cuts);
});
