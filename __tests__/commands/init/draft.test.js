import { describe, expect, it } from 'vitest';
import { CONFIG, init, newProject, taking, TOY, WORKFLOW, yamlIn } from './support.js';

const text = { type: 'string' };

async function draftsOf(tools, args) {
  const project = newProject(tools);
  const report = await init(project, args);
  return { project, report, ...yamlIn(project) };
}

describe('the drafts of init', () => {
  it('calls no tool, and writes a commented config', async () => {
    const { project, ratchet } = await draftsOf({
      touch: () => String(globalThis.fs.writeFileSync('called', '')),
    });
    expect([project.exists('called'), project.exists('bench-fixtures'), ratchet]).toEqual([
      false,
      false,
      true,
    ]);
    expect(project.read(CONFIG).split('\n')[0]).toBe(
      '# yaml-language-server: $schema=https://raw.githubusercontent.com/lumen/bench-action/v1/lumen-bench.schema.json',
    );
  });

  it('takes values from the schema, and keeps within its bounds', async () => {
    const tool = taking({
      fixed: { const: 7 },
      usual: { type: 'string', default: 'a ${literal}: #1\nand more' },
      shown: { type: 'string', examples: ['Oslo'] },
      level: { enum: ['error', 'info'] },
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
    const { project, scenarios } = await draftsOf({ tool });
    expect(scenarios.tool.args).toEqual({
      ...{
        fixed: 7,
        usual: 'a $${literal}: #1\nand more',
        shown: 'Oslo',
        level: 'info',
        even: 6,
        share: 0.5,
      },
      ...{ short: 'sam', day: '2024-01-15', tags: ['sample', 'sample1'], point: { x: 1 } },
    });
    await project.bless();
  });

  it('ends a tree, and gives a subject to a tool that requires nothing', async () => {
    const { scenarios } = await draftsOf({
      draw: taking({ children: { type: 'array', items: { $ref: '#' } } }),
      search: { call: '', inputSchema: { properties: { page: { type: 'integer' }, query: text } } },
    });
    expect(scenarios.draw.args).toEqual({ children: [{ children: [{ children: [] }] }] });
    expect(scenarios.search.args).toEqual({ query: 'sample' });
  });

  it('gives each path a fitting fixture', async () => {
    const { project, scenarios } = await draftsOf({
      outline: taking({ filePath: { ...text, description: 'A Python file' }, symbol: text }),
      compress_logs: taking({ path: { ...text, description: 'Relative to the project root' } }),
      grep: { call: 'found', inputSchema: { properties: { path: { ...text, default: '.' } } } },
      compare: taking({ file: text, dir: text, output_path: text }),
      summarise: taking({ text }),
      pick: taking({ path: { ...text, description: 'A JSON path' } }),
    });
    expect(scenarios).toMatchObject({
      outline: { fixture: 'sample.py', args: { filePath: '${fixture.abs}', symbol: 'operation_1' } },
      compress_logs: { fixture: 'sample.log', args: { path: '${fixture}' } },
      grep: { fixture: 'sample-tree', args: { path: '${fixture.abs}' } },
      compare: { args: { dir: '${fixtures.abs}/sample-tree', output_path: '${fixtures.abs}/new-file.txt' } },
      summarise: { fixture: 'sample.md', args: { text: '${fixture.text}' } },
      pick: { args: { path: 'sample' } },
    });
    await project.bless();
  });

  it('waives what may do harm and what it cannot draft, each with its reason', async () => {
    const { project, waive, scenarios } = await draftsOf({
      wipe: taking({}, { annotations: { destructiveHint: true } }),
      browse: taking({}, { annotations: { openWorldHint: true, readOnlyHint: true } }),
      deleteUser: taking({}),
      get_deploy: taking({}),
      fetch: taking({ url: text }),
      mirror: { call: '', inputSchema: { properties: { from: { default: 'https://example.invalid/' } } } },
      login: taking({ api_key: text }),
      lookup: taking({ sku: { ...text, pattern: '^[A-Z]{3}$' } }),
      endless: taking({ next: { $ref: '#' } }),
      read_pdf: taking({ path: text }),
    });
    expect(Object.keys(scenarios)).toEqual(['get_deploy']);
    const reasons = {
      ...{ wipe: 'destructive', browse: 'open-world', deleteUser: 'lasting effect', fetch: 'address' },
      ...{ mirror: 'URL', login: 'credential', lookup: '/sku', endless: 'without end', read_pdf: 'pdf file' },
    };
    for (const [tool, reason] of Object.entries(reasons)) expect(waive[tool]).toContain(reason);
    await project.bless();
  });

  it('tells an action from the thing that is read, in a name that no annotation vouches for', async () => {
    const harmful = ['run_command', 'cancel_order', 'mergeBranch', 'find_and_delete', 'todo_list_clear'];
    const reading = ['get_run', 'ci_get_deploy', 'list_updates', 'read_store'];
    const { report, waive } = await draftsOf({
      ...Object.fromEntries([...harmful, ...reading].map((name) => [name, taking({})])),
      run_report: taking({}, { annotations: { readOnlyHint: true } }),
    });
    expect(Object.keys(waive)).toEqual(harmful);
    expect(report.rows.filter(({ changesState }) => changesState)).toEqual([]);
  });

  it("keeps a git tool away from the user's own repository, which holds the fixtures", async () => {
    const { waive } = await draftsOf({
      git_log: taking({ repo_path: text }, { annotations: { readOnlyHint: true } }),
      git_commit: taking({ repo_path: text }, { annotations: { destructiveHint: false } }),
      index: taking({ repo_path: text }),
    });
    expect(Object.keys(waive)).toEqual(['git_log', 'git_commit']);
    expect(waive.git_log).toContain('your own repository');
  });

  it('says so where every tool is waived, and drafts one on request', async () => {
    const { project, report } = await draftsOf({
      wipe: taking({}, { annotations: { destructiveHint: true } }),
    });
    expect(report.warned).toContain('no-scenarios');
    const refused = await project.report(['init', '--draft', 'wipe']);
    expect(refused.problems[0].message).toContain('Delete the waiver');
    project.edit(CONFIG, /^ {2}wipe:.*\n/m, '');
    expect((await init(project, ['--draft', 'wipe'])).row('wipe').status).toBe('drafted');
  });

  it('creates a thing before it reads one, and passes its id on', async () => {
    const { project, scenarios } = await draftsOf({
      get_note: taking({ note_id: text }, { call: ({ note_id }) => globalThis.notes[note_id] }),
      create_note: taking(
        { title: text },
        {
          outputSchema: { type: 'object', properties: { id: text } },
          call: ({ title }) => {
            const id = globalThis.crypto.randomUUID();
            globalThis.notes = { [id]: `The note on ${title}` };
            return { content: [], structuredContent: { id } };
          },
        },
      ),
    });
    expect(scenarios.get_note.steps[1].args).toEqual({ note_id: '${saved.note_id}' });
    expect((await project.bless()).row('get_note', 'scenario').returned).toBe(4);
  });

  it("marks a guess, and bless then shows the server's error and what to edit", async () => {
    const call = () => ({ isError: true, content: [{ type: 'text', text: 'No such order' }] });
    const { project, report } = await draftsOf({ get_order: taking({ id: text }, { call }) });
    expect(report.row('get_order').guesses).toEqual(['id']);
    const { status, stdout } = await project.run(['bless']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/get_order: the call failed: "No such order".*`args`/);
  });

  it('keeps odd names as text', async () => {
    const names = ['a: b # c', '123', 'null', '- [x]', 'constructor', '${x}', 'line\nbreak'];
    const { project, report } = await draftsOf(Object.fromEntries(names.map((name) => [name, 'ok'])));
    expect(report.summary).toMatchObject({ drafted: 6, waived: 1 });
    await project.bless();
  });

  it.each([
    [['--', 'node', 'missing.js'], /Cannot find module/],
    [[], /no \.mcp\.json.*lumen-bench init -- /],
    [['--url', 'localhost:3000'], /--url must start/],
    [['--header', 'A: b', ...TOY], /--header needs --url/],
    [['--draft', 'pnig', ...TOY], /Did you mean "ping"/],
  ])('writes nothing where %j cannot work', async (args, message) => {
    const project = newProject();
    const { status, stderr } = await project.run(['init', ...args]);
    expect([status, project.exists(CONFIG), project.exists(WORKFLOW)]).toEqual([2, false, false]);
    expect(stderr).toMatch(message);
  });
});
