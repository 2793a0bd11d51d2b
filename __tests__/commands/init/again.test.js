import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TOY_SERVER } from '../../support/project.js';
import { CONFIG, init, newProject, taking, TOY, WORKFLOW, yamlIn } from './support.js';

const TOOLS = {
  old: 'old',
  read: taking({ file: { type: 'string' } }),
  wipe: taking({}, { annotations: { destructiveHint: true } }),
};
const command = ['node', TOY_SERVER];
const SERVER = `server: ${JSON.stringify({ command })}\n`;
const json = (indent) =>
  JSON.stringify({ server: { command }, scenarios: { old: { tool: 'old' } } }, null, indent);
const BLOCK = `# Mine, é.\n${SERVER}scenarios:\n    old: # why\n        tool: old\n        # expect: later\n\n# About the ratchet.\nratchet: true\n`;

const LAYOUTS = {
  'comments and a wide indent': BLOCK,
  CRLF: BLOCK.replaceAll('\n', '\r\n'),
  'no last line end': `${SERVER}scenarios:\n  old: { tool: "old" }`,
  'flow maps': `${SERVER}fixtures: {}\nscenarios: { old: { tool: old, intent: "a } b" }, }\nwaive: { # none }\n  }\n`,
  'empty sections': `${SERVER}fixtures:\nwaive: # none yet\nscenarios:\n`,
  'a block scalar at the end': `${SERVER}scenarios:\n  old:\n    tool: old\n    intent: |+\n      # text\n\n\nratchet: true\n`,
  'document markers and an indented root': `---\n  ${SERVER}  scenarios: &all\n    old: { tool: old }\n...\n`,
  'no server': 'ratchet: false # mine\n',
  'only a comment': '# To do\n',
  'JSON with tabs': json('\t'),
  'JSON on one line': json(),
};

function isSubsequence(part, whole) {
  let found = 0;
  for (const character of whole) if (character === part[found]) found++;
  return found === part.length;
}

describe('init on a config that exists', () => {
  it.each(Object.entries(LAYOUTS))('only inserts, given %s', async (layout, before) => {
    const name = layout.startsWith('JSON') ? 'lumen-bench.json' : CONFIG;
    const project = newProject(TOOLS, { [name]: before });
    await init(project);
    const after = project.read(name);
    expect(isSubsequence(before, after)).toBe(true);
    const config = name === CONFIG ? yamlIn(project) : JSON.parse(after);
    expect([config.scenarios, config.waive, config.fixtures].map(Object.keys)).toEqual([
      ['old', 'read'],
      ['wipe'],
      ['sample.ts'],
    ]);
    if (layout === 'CRLF') expect(after).not.toMatch(/(?<!\r)\n/);
  });

  it('leaves each comment with what it is about', async () => {
    const project = newProject(TOOLS, { [CONFIG]: BLOCK });
    await init(project, []);
    expect(project.read(CONFIG)).toMatch(
      / {8}# expect: later\n {4}read:\n[^#]*\n\n# About the ratchet\.\nratchet/,
    );
    await project.bless();
  });

  it('fills a section that is null', async () => {
    const project = newProject(TOOLS, { [CONFIG]: `${SERVER}waive: ~ # none\nscenarios: null\n` });
    await init(project);
    expect(yamlIn(project).waive).toEqual({ wipe: 'marked destructive' });
    expect(project.read(CONFIG)).toContain('# none');
  });

  it.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('keeps %s', async (_, encode) => {
    const [plain, encoded] = [BLOCK, encode(BLOCK)].map((saved) => newProject(TOOLS, { [CONFIG]: saved }));
    await Promise.all([init(plain), init(encoded)]);
    expect(readFileSync(encoded.path(CONFIG))).toEqual(encode(plain.read(CONFIG)));
  });

  it('changes nothing where nothing is new, and keeps the server that the config has', async () => {
    const project = newProject(TOOLS);
    await init(project);
    project.edit(WORKFLOW, 'ubuntu-latest', 'macos-latest');
    const before = [CONFIG, WORKFLOW].map((name) => project.read(name));
    expect(await init(project)).toMatchObject({ warned: [], files: [{ state: 'kept' }, { state: 'kept' }] });
    expect((await init(project, [...TOY, '.'])).warned).toEqual(['server-kept']);
    expect([CONFIG, WORKFLOW].map((name) => project.read(name))).toEqual(before);
  });

  it("takes no id and no fixture name that is the user's", async () => {
    const mine = `${SERVER}fixtures:\n  sample.ts: { text: mine }\nscenarios:\n  read: { tool: old }\n`;
    const project = newProject(TOOLS, { [CONFIG]: mine });
    await init(project);
    expect(yamlIn(project).scenarios['read/2']).toMatchObject({ tool: 'read', fixture: 'sample-2.ts' });
  });

  it.each([
    [
      'an alias',
      `${SERVER}x-all: &all\n  old: { tool: old }\nscenarios: *all\n`,
      /cannot add to[^]*tool: read/,
    ],
    ['a merge', `${SERVER}x-all: &all\n  scenarios: { old: { tool: old } }\n<<: *all\n`, /cannot add to/],
    ['a fault', `${SERVER}scenarois: {}\n`, /Did you mean "scenarios"/],
  ])('leaves a config with %s as it is, and says why', async (_, before, message) => {
    const project = newProject(TOOLS, { [CONFIG]: before });
    const { status, stderr } = await project.run(['init']);
    expect([status, project.read(CONFIG)]).toEqual([2, before]);
    expect(stderr).toMatch(message);
  });
});
