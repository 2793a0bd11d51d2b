import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { withEntries, withoutEntries } from '../../../src/commands/add/config/editor.js';

const SERVER = 'server: { command: [node] }\n';
const json = (indent) =>
  JSON.stringify({ server: { command: ['node'] }, scenarios: { old: { tool: 'old' } } }, null, indent);
const BLOCK = `# Mine, é.\n${SERVER}scenarios:\n    old: # why\n        tool: old\n        # expect: later\n\n# About the ratchet.\nratchet: true\n`;

const LAYOUTS = Object.entries({
  'comments and a wide indent': BLOCK,
  CRLF: BLOCK.replaceAll('\n', '\r\n'),
  'no last line end': `${SERVER}scenarios:\n  old: { tool: "old" }`,
  'flow maps': `${SERVER}scenarios: { old: { tool: old, intent: "a } b" }, }\nwaive: { # none }\n  }\n`,
  'empty sections': `${SERVER}waive: # none yet\nscenarios:\n  old: { tool: old }\n`,
  'a block scalar at the end': `${SERVER}scenarios:\n  old:\n    tool: old\n    intent: |+\n      # text\n\n\nratchet: true\n`,
  'document markers and an indented root': `---\n  ${SERVER}  scenarios: &all\n    old: { tool: old }\n...\n`,
  'JSON with tabs': json('\t'),
  'JSON on one line': json(),
});
const ADDED = {
  read: { tool: 'read', args: { a: '${fixture}' } },
  'a: b # c': { steps: [{ tool: 'a' }] },
  123: { tool: '123' },
};
const entries = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));
const read = (text) => (text.startsWith('{') ? JSON.parse(text) : load(text));

function isSubsequence(part, whole) {
  let found = 0;
  for (const character of whole) if (character === part[found]) found++;
  return found === part.length;
}

describe("the editor of a config's text", () => {
  it.each(LAYOUTS)('only inserts, given %s', (layout, before) => {
    let after = withEntries(before, 'scenarios', entries(ADDED));
    after = withEntries(after, 'waive', entries({ wipe: 'why' }));
    after = withEntries(after, undefined, entries({ snapshots: true }));
    expect(isSubsequence(before, after)).toBe(true);
    const config = read(before);
    expect(read(after)).toEqual({
      ...config,
      scenarios: { ...config.scenarios, ...ADDED },
      waive: { wipe: 'why' },
      snapshots: true,
    });
    if (layout === 'CRLF') expect(after).not.toMatch(/(?<!\r)\n/);
  });

  it.each(LAYOUTS)('removes any entry and no other, given %s', (_, before) => {
    const full = withEntries(before, 'scenarios', entries(ADDED));
    const names = Object.keys(read(full).scenarios);
    for (const removed of [...names.map((name) => [name]), names]) {
      const { scenarios, ...rest } = read(withoutEntries(full, 'scenarios', removed));
      const { scenarios: all, ...restBefore } = read(full);
      expect(scenarios ?? {}).toEqual(
        Object.fromEntries(Object.entries(all).filter(([name]) => !removed.includes(name))),
      );
      expect(rest).toEqual(restBefore);
    }
  });

  it('leaves each comment beside what it is about', () => {
    const after = withEntries(BLOCK, 'scenarios', entries({ read: { tool: 'read' } }));
    expect(after).toContain('        # expect: later\n    read:\n      tool: read\n\n# About the ratchet.\n');
    expect(withoutEntries(after, 'scenarios', ['read'])).toBe(BLOCK);
  });

  it('fills a section that is null', () => {
    expect(withEntries('waive: ~ # none\n', 'waive', entries({ a: 'b' }))).toMatch(
      /^waive: +# none\n {2}a: b\n$/,
    );
  });
});
