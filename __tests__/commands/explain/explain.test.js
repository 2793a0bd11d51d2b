import { expect, test } from 'vitest';
import { explainReportSchema } from '../../../src/report/explain.ts';
import { tokens } from '../../support/oracle.js';
import { BASELINE, toyProject } from '../../support/project.js';
import { prose, textBlock, total } from './samples.js';
import { changedProject } from './support.js';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('breaks a reply down by channel, block, field and line, and the parts add up', async () => {
  const texts = ['Two orders were found.\nThe newest comes first.', '{"orders":[{"id":1},{"id":2}]}'];
  const structuredContent = { page: { next: 'a-long-opaque-cursor', size: 2 } };
  const _meta = { trace: 'abc-123' };
  const content = [
    { type: 'text', text: texts[0] },
    { type: 'image', mimeType: 'image/png', data: PIXEL },
    { type: 'text', text: texts[1] },
  ];
  const project = toyProject({ search: { content, structuredContent, _meta } });
  const report = await project.report(['explain', 'search']);
  expect(report.status).toBe(0);
  expect(explainReportSchema.safeParse(report).error).toBeUndefined();
  expect(report.rows.map(({ kind }) => kind)).toEqual(['scenario', 'definition']);

  const { anatomy, text, structured, returned } = report.rows[0];
  expect([text, structured]).toEqual([tokens(texts.join('\n')), tokens(JSON.stringify(structuredContent))]);
  expect(returned).toBe((await project.check()).row('search').returned);
  expect(anatomy.meta).toBe(tokens(JSON.stringify(_meta)));
  const frame = [{ type: 'text' }, { type: 'image', mimeType: 'image/png' }, { type: 'text' }];
  expect(anatomy.envelope).toBe(
    tokens(JSON.stringify({ jsonrpc: '2.0', id: 1, result: { content: frame } })),
  );
  expect(anatomy.blocks.map(({ figure, amount }) => [figure, amount])).toEqual([
    ['text', tokens(`${texts[0]}\n`)],
    ['media', 1],
    ['text', tokens(texts[1])],
  ]);
  expect(anatomy.passages[0].lineTokens).toEqual(
    texts
      .join('\n')
      .split(/(?<=\n)/)
      .map((line) => tokens(line)),
  );
  const [inText, inStructured] = anatomy.channels;
  expect(inText.fields[0]).toMatchObject({ pointer: '/orders/*/id', count: 2 });
  expect(inStructured.fields[0].pointer).toBe('/page/next');
  expect(total(inStructured.fields.map((field) => field.tokens))).toBe(structured);

  const { stdout } = await project.run(['explain', 'search']);
  expect(stdout).toContain('5 │ Two orders were found.');
  expect(stdout).toMatch(/codex +0\.177\.3 +\d+ +[-+][\d.]+%/);
  expect(stdout).toMatch(/_meta +\d+ +left out of the gate/);
  expect(stdout).toMatch(/returned ~\d+ tokens in \d+ µs \(the median of 5 runs\)/);
  expect(project.exists(BASELINE)).toBe(false);
});

test('calls as often as --repeat says, and once without an id', async () => {
  const project = toyProject({ tick: () => (globalThis.fs.appendFileSync('calls', 'x'), 'ok') });
  expect((await project.report(['explain', 'tick', '--repeat', '3'])).row('tick').runs).toBe(3);
  expect(project.read('calls')).toBe('xxx');
  await project.report(['explain']);
  expect(project.read('calls')).toBe('xxxx');
});

test('a reply that never repeats is shown as it first came, with a warning', async () => {
  const project = toyProject({
    count: () => (globalThis.fs.appendFileSync('calls', 'x'), globalThis.fs.readFileSync('calls', 'utf8')),
  });
  const report = await project.report(['explain', 'count']);
  expect(report.row('count')).toMatchObject({ runs: 1, anatomy: { passages: [{ text: 'x' }] } });
  expect(report.warnings).toMatchObject([{ code: 'varying-reply' }]);
});

test('says what changed since the baseline, and does without a damaged one', async () => {
  const project = await changedProject({ list: ['a\nb', 'a\nsomething new\nb'] });
  expect((await project.run(['explain', 'list'])).stdout).toMatch(/Since the baseline[^]*\+ something new/);
  project.write(BASELINE, '{');
  const report = await project.report(['explain', 'list']);
  expect([report.status, report.warnings[0].code, report.row('list').change]).toEqual([
    0,
    'unreadable-baseline',
    undefined,
  ]);
});

test("explains the server's instructions", async () => {
  const project = toyProject({ ping: 'pong' }, { server: { env: { INSTRUCTIONS: 'Call ping first.' } } });
  expect((await project.report(['explain', 'instructions'])).rows).toMatchObject([
    { kind: 'instructions', returned: tokens('Call ping first.'), micros: null },
  ]);
});

test('a failed call exits 1 and is shown; a dead server exits 2 and has no row', async () => {
  const project = toyProject({
    refuse: () => Promise.reject(new Error('Not today')),
    die: () => process.exit(3),
  });
  const refused = await project.report(['explain', 'refuse']);
  expect([refused.status, refused.codes]).toEqual([1, ['expectation']]);
  expect(refused.row('refuse')).toMatchObject({
    error: true,
    anatomy: { passages: [{ text: 'Not today' }] },
  });
  const dead = await project.report(['explain', 'die']);
  expect([dead.status, dead.codes, dead.row('die', 'scenario')]).toEqual([2, ['server-fault'], undefined]);
});

test.each([
  [['search', 'serach'], 'There is no scenario or tool "serach". Did you mean "search"?'],
  [['search', '--only', 'search'], 'but not both'],
  [['--only', 'nothing*'], 'Nothing to measure'],
  [['search', '--repeat', '0'], 'at least 1'],
  [[''], 'An id is empty'],
])('refuses %j', async (args, message) => {
  const { status, stderr } = await toyProject({ search: 'ok' }).run(['explain', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a reply cannot drive the terminal or leak a secret', async () => {
  const project = toyProject(
    { leak: () => `\x1b[2Jcleared\n::error::planted\nkey ${process.env.KEY}` },
    { server: { env: { KEY: '${env.KEY}' } } },
  );
  const { stdout } = await project.run(['explain', 'leak'], { env: { KEY: 'a-made-up-secret' } });
  expect(stdout).toContain('\\u001b[2Jcleared');
  expect(stdout).toContain('key ${env.KEY}');
  expect(stdout).not.toMatch(/^\s*::|a-made-up-secret/m);
});

test('shows every client side by side, with the figures that the gate has for the listed ones', async () => {
  const resource = { uri: 'file:///notes.txt', text: prose };
  const project = toyProject({ read: { content: [{ type: 'resource', resource }] } }, { clients: ['codex'] });
  const { clients, anatomy } = (await project.report(['explain', 'read', '--repeat', '1'])).row('read');
  expect(clients).toMatchObject({
    ...(await project.check()).row('read').clients,
    'gemini-cli': tokens(`<untrusted_context>\n${prose}\n</untrusted_context>`),
    opencode: tokens(prose),
    langchain: 0,
  });
  expect(anatomy.clients).toHaveLength(8);
  expect(anatomy.clients.filter(({ gated, lost }) => gated || lost)).toMatchObject([
    { client: 'codex', gated: true },
    { client: 'langchain', lost: 'shown-empty' },
  ]);
});

test('lists the tools by cost, description against schema, for the plain server and each variant', async () => {
  const inputSchema = { type: 'object', properties: { path: { type: 'string', description: prose } } };
  const project = toyProject(
    {
      brief: { call: 'ok', description: 'Reads a file.' },
      wide: { call: 'ok', description: 'Reads.', inputSchema },
    },
    { scenarios: {}, variants: { slim: { env: { SLIM: '1' } } } },
  );
  const report = await project.report(['explain']);
  expect(report.row('slim:wide')).toMatchObject({
    variant: 'slim',
    description: tokens('"Reads."'),
    schema: tokens(JSON.stringify(inputSchema)),
  });
  expect((await project.run(['explain'])).stdout).toMatch(
    /^Definitions by cost\n\n\d+ tokens before any call, for 2 tools.\n.*\n\ntool +tokens +share +description +schema\nwide .*\nbrief [^]*Definitions by cost in slim\n[^]*\nslim:wide /,
  );
});

test('explains a prompt, the list of resources, and scenarios that get or read them', async () => {
  const project = toyProject(
    {},
    {
      cover: ['prompts', 'resources'],
      scenarios: { ask: { prompt: 'review' }, read: { resource: 'db://schema' } },
    },
  );
  const indented = JSON.stringify({ tables: ['users', 'orders'] }, null, 2);
  const answers = {
    'prompts/list': {
      prompts: [{ name: 'review', description: 'Reviews code.', arguments: [{ name: 'style' }] }],
    },
    'prompts/get': { messages: [{ role: 'user', content: textBlock(prose) }] },
    'resources/list': { resources: [{ uri: 'db://schema', name: 'schema' }] },
    'resources/templates/list': { resourceTemplates: [] },
    'resources/read': { contents: [{ uri: 'db://schema', text: indented }] },
  };
  project.atStart(`for (const [method, answer] of Object.entries(${JSON.stringify(answers)})) methods[method] = () => answer;
methods.initialize = ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {}, prompts: {}, resources: {} } });`);
  const report = await project.report(['explain', 'ask', 'read', 'review', 'resources', '--repeat', '1']);
  expect(report.problems).toEqual([]);
  expect(report.row('ask').anatomy.passages[0].text).toBe(prose);
  expect(report.row('ask').anatomy.clients).toBeUndefined();
  expect(report.row('read').waste).toMatchObject([{ code: 'indented-json' }]);
  expect(report.row('review')).toMatchObject({ kind: 'prompt', description: tokens('"Reviews code."') });
  expect(report.row('resources').anatomy.channels[0].fields.map(({ pointer }) => pointer)).toContain(
    '/resources/*/uri',
  );
});

test('with a command tokenizer, totals and savings are in it, and a breakdown names its encoding', async () => {
  const record = { name: 'widget', tags: ['new', 'blue'] };
  const [indented, compact] = [JSON.stringify(record, null, 2), JSON.stringify(record)];
  const counter = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) console.log(JSON.parse(line).length);`;
  const config = { tokenizer: { name: 'characters', command: ['node', 'count.mjs'] } };
  const project = toyProject({ get: JSON.stringify({ name: 'widget' }, null, 2) }, config, {
    'count.mjs': counter,
  });
  await project.bless();
  project.serve({ get: indented });
  const row = (await project.report(['explain', 'get', '--repeat', '1'])).row('get');
  expect(row).toMatchObject({
    returned: indented.length,
    waste: [{ code: 'indented-json', saves: { returned: indented.length - compact.length } }],
    anatomy: { encoding: 'cl100k_base', channels: [{ tokens: tokens(indented) }] },
  });
  const { stdout } = await project.run(['explain', 'get', '--repeat', '1']);
  expect(stdout).toContain(`text: ${tokens(indented)} tokens in cl100k_base`);
  expect(stdout).toMatch(/field of text +times +cl100k_base tokens/);
  expect(stdout).toMatch(/text \+\d+: \/tags \+\d+ \(new\).* \(in cl100k_base\)/);
  expect(stdout).toContain('counted in characters');
});
