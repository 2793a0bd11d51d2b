import { describe, expect, it } from 'vitest';
import { CONFIG, READ_ONLY, yamlIn } from '../init/support.js';
import { add, captureCalls, listGated, waivedProject } from './support.js';

const TICKETS = {
  search: ({ id }) =>
    ({ 'T-481': 'The export is slow', 'T-9': 'The export is slow, and so is the import' })[id] ??
    'Error: no such ticket',
  purge: () => (globalThis.fs.writeFileSync('purged', ''), 'Purged'),
};
const CALLS = [
  ['search', { id: 'T-481' }],
  ['search', { id: 'T-481' }],
  ['search', { id: 'T-9' }],
  ['purge', {}],
];

describe('add', () => {
  it('gates a typed call, lifts its waiver and keeps the comments', async () => {
    const project = waivedProject(TICKETS);
    project.write(CONFIG, `# Mine.\n${project.read(CONFIG)}`);
    await add(project, ['search', '{"id":"T-481"}']);
    expect(project.read(CONFIG)).toMatch(/^# Mine\./);
    expect(yamlIn(project).waive).toEqual({ purge: 'needs a real call' });
    expect(yamlIn(project).scenarios.search).toEqual({
      tool: 'search',
      args: { id: 'T-481' },
      expect: { contains: 'slow' },
    });
    expect(await listGated(project)).toEqual(['search']);
  });

  it.each([
    [['search', '{"id":"none"}'], 1, 'no such ticket'],
    [['serach'], 2, 'Did you mean "search"'],
    [['--from', 'tools.mjs'], 2, 'has no MCP calls'],
    [[], 2, 'No call has been captured'],
  ])('changes nothing if %j cannot work', async (args, status, message) => {
    const project = waivedProject(TICKETS);
    const before = project.read(CONFIG);
    const report = await project.report(['add', ...args]);
    expect([report.status, project.read(CONFIG)]).toEqual([status, before]);
    expect(report.problems[0].message).toContain(message);
  });

  it('shows a rise, and nothing else, when the reply that gives an id becomes indented', async () => {
    const project = waivedProject({
      list_rooms: () => JSON.stringify({ rooms: [{ id: 'C01AB9', name: 'general' }] }, null, 0),
      get_room: 'About the weather',
    });
    await captureCalls(project, async (call) => [
      await call('list_rooms'),
      await call('get_room', { id: 'C01AB9' }),
    ]);
    await add(project);
    await project.bless();
    project.edit('tools.mjs', 'null, 0', 'null, 2');
    expect(project.read(CONFIG)).toContain('${saved.id}');
    expect((await project.check()).codes).toEqual(['regression']);
  });

  it('pins the clock of a reply that would change on a later day, and of no other', async () => {
    const project = waivedProject(
      { get_age: () => `${Math.floor(Date.now() / 864e7)} seasons have passed`, get_name: 'Ada' },
      { upstream: { refuse: ['*'] }, snapshots: true },
    );
    for (const tool of ['get_age', 'get_name']) await add(project, [tool]);
    expect(project.exists('lumen-bench.recordings/get_name.har')).toBe(false);
    await project.bless();
    project.edit('lumen-bench.recordings/get_age.har', /"20\d\d-/, '"2020-');
    expect((await project.check()).problems).toMatchObject([{ id: 'get_age' }]);
  });

  it('sees lines that are in another order one time in six', async () => {
    const call = () =>
      (globalThis.calls = (globalThis.calls ?? 0) + 1) % 6
        ? 'a.ts:1: hit\nb.ts:2: hit'
        : 'b.ts:2: hit\na.ts:1: hit';
    const project = waivedProject({ grep: { ...READ_ONLY, call } });
    await add(project, ['grep']);
    expect(yamlIn(project).scenarios.grep.scrub).toEqual(['line-order']);
  });

  it.each([
    [
      "the Inspector's export",
      JSON.stringify(
        CALLS.map(([name, args], id) => ({
          message: { jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } },
        })),
        null,
        1,
      ),
    ],
    [
      'a Claude Code transcript',
      CALLS.map(([name, input], id) =>
        JSON.stringify({
          message: {
            content: [{ type: 'tool_use', id: `toolu_${id}`, name: `mcp__tickets__${name}`, input }],
          },
        }),
      ).join('\n'),
    ],
  ])('takes the typical and the costliest read from %s, and no write', async (_, log) => {
    const project = waivedProject(TICKETS, {}, { log });
    const { stdout } = await project.run(['add', '--from', 'log']);
    expect(stdout).toContain('add --from log --allow purge');
    expect(Object.values(yamlIn(project).scenarios).map(({ args }) => args.id)).toEqual(['T-481', 'T-9']);
    expect(project.exists('purged')).toBe(false);
  });
});
