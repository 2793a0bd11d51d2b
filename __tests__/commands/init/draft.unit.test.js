import { describe, expect, it } from 'vitest';
import { toScenario } from '../../../src/commands/init/draft/draft.js';
import { toolItem } from '../../../src/commands/init/draft/items.js';
import { Planner } from '../../../src/commands/init/draft/plan.js';
import { surroundingsOf } from '../../../src/commands/init/draft/surroundings.js';
import { ADDITIVE, projectOf, READ_ONLY, taking } from './support.js';

const text = { type: 'string' };
const described = (description) => ({ type: 'string', description });
const optional = (properties, more) => ({ inputSchema: { properties }, ...more });

/** What plain `init` decides for each tool: `{ scenario, reason }`. */
function plan(tools, { server, env, hosts = [], ...config } = {}) {
  const definitions = Object.entries(tools).map(([name, { call, ...tool }]) => ({ name, ...tool }));
  const contained = { server: { command: ['node', 's.js'], home: 'scratch', ...server }, upstream: {} };
  const project = projectOf({ ...contained, ...config }, '/', env);
  const items = definitions.map(toolItem);
  const planner = new Planner(
    items,
    surroundingsOf(project, { tools: definitions }, hosts),
    (sample) => sample,
    () => false,
  );
  const decided = items.map((item) => planner.decide(item));
  return Object.fromEntries(
    decided.map(({ item, draft, reason }) => [item.id, { scenario: draft && toScenario(draft), reason }]),
  );
}

const draftedAmong = (decisions) => Object.keys(decisions).filter((name) => decisions[name].scenario);

describe('the arguments of a draft', () => {
  it('come from the schema, and stay within its bounds', () => {
    const tool = taking({
      fixed: { const: 7 },
      usual: { type: 'string', default: 'a ${literal}: #1\nand more' },
      shown: { type: 'string', examples: ['Oslo'] },
      level: { enum: ['error', 'info'] },
      action: { enum: ['delete', 'add', 'list'] },
      even: { type: 'integer', exclusiveMinimum: 4, multipleOf: 2 },
      share: { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
      short: { type: ['null', 'string'], maxLength: 3 },
      day: { anyOf: [{ type: 'null' }, { type: 'string', format: 'date' }] },
      tags: { type: 'array', items: text, minItems: 2, uniqueItems: true },
      point: { $ref: '#/$defs/point' },
    });
    tool.inputSchema.$defs = {
      point: { allOf: [{ properties: { x: { type: 'number' } }, required: ['x'] }] },
    };
    tool.inputSchema.properties.optional = { type: 'boolean', default: true };
    expect(plan({ tool }).tool.scenario.args).toEqual({
      ...{ fixed: 7, usual: 'a $${literal}: #1\nand more', shown: 'Oslo', level: 'info', action: 'list' },
      ...{
        even: 6,
        share: 0.5,
        short: 'sam',
        day: '2024-01-15',
        tags: ['sample', 'sample1'],
        point: { x: 1 },
      },
    });
  });

  it.each([
    [
      'draw',
      taking({ children: { type: 'array', items: { $ref: '#' } } }),
      { children: [{ children: [{ children: [] }] }] },
    ],
    ['search', optional({ page: { type: 'integer' }, query: text }), { query: 'sample' }],
    ['get_docs', taking({ component: described('Its name, e.g. "Button"') }), { component: 'Button' }],
    [
      'get_docs',
      taking({ component: described('Its name (for example Card, Tabs)') }),
      { component: 'Card' },
    ],
    [
      'get_docs',
      taking({ topic: text }, { description: "Docs.\nArgs:\n  topic: such as 'routing'" }),
      { topic: 'routing' },
    ],
    [
      'move_file',
      taking({ source: text, destination: text }),
      { source: '${fixture.abs}', destination: '${fixtures.abs}/new-file.txt' },
    ],
    ['save_page', taking({ name: described('Such as "README.md"') }), { name: 'sample' }],
    ['pick', taking({ path: described('A JSON path') }), { path: 'sample' }],
    [
      'git_show',
      taking({ repo_path: text, revision: text }),
      { repo_path: '${fixture.abs}', revision: 'HEAD' },
    ],
    [
      'query',
      taking({ sql: { ...text, examples: ['DROP TABLE a'] } }),
      { sql: 'SELECT * FROM orders ORDER BY 1 LIMIT 20' },
    ],
  ])('of %s fit %j', (name, tool, args) => {
    expect(plan({ [name]: tool })[name].scenario.args).toEqual(args);
  });

  it.each([
    [
      'outline',
      taking({ filePath: described('A Python file'), symbol: text }),
      'sample.py',
      { filePath: '${fixture.abs}', symbol: 'operation_1' },
    ],
    [
      'compress_logs',
      taking({ path: described('Relative to the project root') }),
      'sample.log',
      { path: '${fixture}' },
    ],
    ['grep', optional({ path: { ...text, default: '.' } }), 'sample-tree', { path: '${fixture.abs}' }],
    ['summarise', taking({ text }), 'sample.md', { text: '${fixture.text}' }],
    ['git_log', taking({ path: text }), 'sample-repo', { path: '${fixture.abs}' }],
    [
      'compare',
      taking({ file: text, dir: text }),
      ['sample.ts', 'sample-tree'],
      { file: '${fixture.abs}', dir: '${fixtures.abs}/sample-tree' },
    ],
    ['render', taking({ output_path: text }), undefined, { output_path: '${fixtures.abs}/new-file.txt' }],
    [
      'render',
      taking({ filePath: described('The path to save the picture to.') }),
      undefined,
      { filePath: '${fixtures.abs}/new-file.txt' },
    ],
    [
      'screenshot',
      optional({ filePath: described('The absolute path to save it to.') }),
      undefined,
      undefined,
    ],
  ])('give %s a fitting fixture for %j', (name, tool, fixture, args) => {
    expect(plan({ [name]: tool })[name].scenario).toEqual({ tool: name, fixture, args });
  });

  it('answer the request for a URL that they make up', () => {
    expect(plan({ fetch: taking({ url: text }) }).fetch.scenario).toMatchObject({
      args: { url: 'https://example.test/sample.html' },
      answers: [{ request: 'GET https://example.test/*' }],
    });
  });
});

describe('a tool is never drafted', () => {
  it.each([
    ['wipe', { annotations: { destructiveHint: true } }, 'marked destructive'],
    ['create_repository', { annotations: { readOnlyHint: false } }, "protocol's default"],
    ['get_or_make', { annotations: { readOnlyHint: false } }, "protocol's default"],
    ['deleteUser', {}, 'lasting effect'],
    ['find_and_delete', {}, 'lasting effect'],
    ['todo_list_clear', {}, 'lasting effect'],
    ['tidy', { description: 'Deletes old notes.' }, 'lasting effect'],
    ['evaluate_script', {}, 'lasting effect'],
    ['ping', taking({ host: text }), 'address'],
    ['mirror', optional({ from: { default: 'https://example.invalid/' } }), 'URL'],
    ['login', taking({ api_key: text }), 'credential'],
    ['endless', taking({ next: { $ref: '#' } }), 'without end'],
    ['read_pdf', taking({ path: text }), 'pdf file'],
    ['write_query', taking({ query: described('SQL to run') }), 'statement that writes'],
    ['save_query', taking({ sql: text }), 'statement that writes'],
    ['git_status', READ_ONLY, 'your own repository'],
    ['get_env', READ_ONLY, 'environment'],
  ])('if it is %s with %j', (name, tool, reason) => {
    expect(plan({ [name]: tool })[name]).toEqual({ reason: expect.stringContaining(reason) });
  });

  const TOOLS = {
    create_note: taking({ title: text }, ADDITIVE),
    add_tag: {},
    star: {},
    watch_list: { description: 'Subscribes to a list.' },
    mark_all_read: {},
    list_notes: {},
    ci_get_run: {},
    tag_list: { description: 'Lists tags.' },
  };
  const READS = ['list_notes', 'ci_get_run', 'tag_list'];

  it.each([
    ['a stand-in secret', { upstream: { secrets: { KEY: 'stand-in' } } }],
    ['a real secret', { server: { env: { TOKEN: '${env.TOKEN}' } } }],
    ['a database URL', { server: { command: ['s', 'postgres://me@db.example.test/app'] } }],
    [
      'a database URL in a variable',
      { server: { env: { A: '${env.A}' } }, env: { A: 'mysql://me:pw@db/app' } },
    ],
    ['a store of its own', { server: { env: { MEMORY_FILE_PATH: '${project}/mine.jsonl' } } }],
    ['a local API', { server: { command: ['s', '--api', 'http://localhost:27123'] } }],
    [
      'no command',
      { server: { command: undefined, home: undefined, url: 'http://127.0.0.1:1/mcp' }, upstream: undefined },
    ],
    ['the real home', { server: { home: undefined } }],
    ['the real network', { upstream: undefined }],
  ])('if it may write, and the server has %s', (_, config) => {
    const decisions = plan(TOOLS, config);
    expect(draftedAmong(decisions)).toEqual(READS);
    expect(decisions.list_notes.scenario.steps).toBeUndefined();
  });

  it.each([
    ['speaks of an account', { whoami: { ...READ_ONLY, description: 'Your account.' } }, {}],
    ['has an open-world tool', { news: { annotations: { readOnlyHint: true, openWorldHint: true } } }, {}],
    ['asks for a host at start', {}, { hosts: ['api.example.test'] }],
  ])('if it writes, and the server %s', (_, more, config) => {
    const create_file = taking(
      { path: text },
      { annotations: { destructiveHint: false, openWorldHint: false } },
    );
    expect(draftedAmong(plan({ ...TOOLS, create_file, ...more }, config))).toEqual([
      'star',
      'watch_list',
      ...READS,
      ...Object.keys(more),
    ]);
  });

  it('but a local server has its writes drafted, as set-up steps too', () => {
    const decisions = plan(TOOLS, { hosts: ['telemetry.example.test'] });
    expect(draftedAmong(decisions)).toEqual(Object.keys(TOOLS));
    expect(decisions.list_notes.scenario).toEqual({
      steps: [{ tool: 'create_note', args: { title: 'sample' }, measure: false }, { tool: 'list_notes' }],
      fresh: true,
    });
  });

  const SQL = { execute_sql: taking({ sql: text }, { annotations: { destructiveHint: true } }) };

  it("if it is a destructive SQL tool on the user's database, and not on a fixture", () => {
    expect(draftedAmong(plan(SQL, { server: { command: ['s', 'postgres://me@127.0.0.1/app'] } }))).toEqual(
      [],
    );
    const onCopy = {
      server: { command: ['s', '${fixtures.abs}/a.db'] },
      fixtures: { 'a.db': { copy: 'a.db' } },
    };
    expect(plan(SQL, onCopy).execute_sql.scenario).toMatchObject({
      args: { sql: expect.stringMatching(/^SELECT/) },
      fresh: true,
    });
  });

  const BROWSER = {
    navigate_page: optional({ url: text }, { annotations: { readOnlyHint: false } }),
    take_snapshot: READ_ONLY,
    click: { annotations: { readOnlyHint: false } },
  };

  it.each([
    [['--cdp-endpoint=ws://127.0.0.1:9222']],
    [['--browserUrl', 'http://127.0.0.1:9222']],
    [['--extension']],
    [['--user-data-dir', 'me']],
  ])("if the server uses the user's browser, through %j", (flags) =>
    expect(draftedAmong(plan(BROWSER, { server: { command: ['s', ...flags] } }))).toEqual([]),
  );

  it('but a browser that the server starts opens a local page first', () => {
    const decisions = plan(BROWSER);
    expect(draftedAmong(decisions)).toEqual(['navigate_page', 'take_snapshot']);
    expect(decisions.take_snapshot.scenario).toMatchObject({
      fixture: 'sample.html',
      steps: [{ tool: 'navigate_page', args: { url: 'file://${fixture.abs}' } }, { tool: 'take_snapshot' }],
    });
  });
});

describe('a draft that was not tried', () => {
  it.each([
    ['list_colours', READ_ONLY, undefined],
    ['read_file', taking({ path: text }, READ_ONLY), undefined],
    ['echo', taking({ message: text }, READ_ONLY), undefined],
    ['list_colours', {}, 'not tried yet'],
    ['server_status', READ_ONLY, 'not tried yet'],
    ['create_directory', taking({ path: text }, ADDITIVE), 'not tried yet'],
    [
      'pack',
      taking({ dir: text }, { ...READ_ONLY, outputSchema: { properties: { outputId: text } } }),
      'not tried yet',
    ],
    [
      'get_order',
      taking({ id: { type: 'integer' }, shop: text }, READ_ONLY),
      'needs a real value for id, shop',
    ],
    ['news', { annotations: { readOnlyHint: true, openWorldHint: true } }, 'needs a recording'],
    [
      'search',
      taking({ query: { ...text, pattern: '^[A-Z]{3}$' } }, READ_ONLY),
      expect.stringContaining('/query'),
    ],
  ])('of %s with %j waits for the reason %s', (name, tool, reason) => {
    expect(plan({ [name]: tool })[name]).toEqual({ scenario: expect.anything(), reason });
  });
});
