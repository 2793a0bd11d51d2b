import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { Folder, toyProject } from '../../support/project.js';
import { times, withStructured } from './samples.js';

const json = JSON.stringify;
const lean = times(100, (row) => ({ row, value: `v${row * 7}` }));
const cells = lean.map((cell) => ({ ...cell, validation: { present: false } }));

async function explainText(text, ...flags) {
  const { rows, warnings } = await new Folder({ saved: text }).report([
    'explain',
    '--file',
    'saved',
    ...flags,
  ]);
  return { ...rows[0], warnings };
}

test("a scenario's constant fields, its other formats, and its cost without a field", async () => {
  const project = toyProject({ read: json(cells) }, { scenarios: { s: { tool: 'read' } } });
  const args = ['explain', 's', '--repeat', '1', '--without', '/*/validation'];
  const { returned, waste, formats, without, formatsWithout } = (await project.report(args)).row('s');
  const hoisted = tokens(json({ each: { validation: { present: false } }, items: lean }));
  expect(waste.find(({ code }) => code === 'constant-fields')).toMatchObject({
    saves: { returned: returned - hoisted },
    fields: ['/*/validation'],
  });
  const csv = ['row,value,validation.present', ...lean.map(({ row, value }) => `${row},${value},false`)];
  expect(formats).toMatchObject({ json: returned, csv: tokens(csv.join('\n')) });
  expect(Object.keys(formats)).toEqual(['json', 'yaml', 'toon', 'csv', 'markdown']);
  expect(without).toEqual({ returned: tokens(json(lean)), text: tokens(json(lean)), structured: 0 });
  expect(formatsWithout.json).toBe(without.returned);
  expect((await project.run(args)).stdout).toMatch(
    /compact JSON +YAML +TOON +CSV +Markdown\nall fields .*\nwithout the fields /,
  );
});

test('each format holds all of the data, and the prose around it', async () => {
  const data = {
    total: 2,
    items: [
      { a: 'x|y', b: null },
      { a: 'p,q', b: true },
    ],
  };
  expect((await explainText(`Found:\n${json(data, null, 2)}`)).formats).toEqual({
    json: tokens(`Found:\n${json(data)}`),
    yaml: tokens('Found:\ntotal: 2\nitems:\n  - a: x|y\n    b: null\n  - a: p,q\n    b: true'),
    toon: tokens('Found:\ntotal: 2\nitems[2]{a,b}:\n  x|y,null\n  "p,q",true'),
    csv: tokens('Found:\n{"total":2}\na,b\nx|y,null\n"p,q",true'),
    markdown: tokens('Found:\n{"total":2}\n| a | b |\n| - | - |\n| x\\|y | null |\n| p,q | true |'),
  });
});

test.each([
  ['one record on each line', lean.map((cell) => json(cell)).join('\n'), 5],
  ['a tree', json([{ name: 'a', children: [{ name: 'b' }] }]), 3],
  ['two lists', json({ a: lean, b: lean }), 3],
  ['prose with a little JSON', `${'Some words. '.repeat(20)}\n{"a":1}`, 0],
])('%s has its number of formats', async (_, text, count) => {
  expect(Object.keys((await explainText(text)).formats ?? {})).toHaveLength(count);
});

test.each([
  ['keeps the spacing', json([{ a: 1, b: 2 }], null, 2), '/*/b', json([{ a: 1 }], null, 2)],
  ['takes an index', '[{"a":1,"b":2},{"a":3,"b":4}]', '/1/b', '[{"a":1,"b":2},{"a":3}]'],
  ['spares the name elsewhere', '{"b":1,"c":{"b":2}}', '/b', '{"c":{"b":2}}'],
  ['takes an escaped key', '{"a/b":1,"c":2}', '/a~1b', '{"c":2}'],
  ['reaches JSON in a string', json({ text: '[{"a":1,"b":2}]' }), '/*/b', json({ text: '[{"a":1}]' })],
  ["reads Python's records", "[{'a': 1, 'b': None}]", '/*/b', "[{'a': 1}]"],
])('--without %s', async (_, text, pointer, left) => {
  const { without, warnings } = await explainText(text, '--without', pointer);
  expect([without.returned, warnings]).toEqual([tokens(left), []]);
});

test('a pointer that matches nothing saves nothing, and is named', async () => {
  const { without, returned, warnings } = await explainText(json(lean), '--without', '/*/valeu');
  expect([without.returned, warnings]).toMatchObject([returned, [{ code: 'idle-pointer' }]]);
});

test('a field that one record lacks, or has another value of, is not constant', async () => {
  for (const last of [{ row: 1 }, { row: 1, validation: { present: true } }]) {
    const { waste } = await explainText(json([...cells, last]));
    expect(waste.map(({ code }) => code)).not.toContain('constant-fields');
  }
});

test.each([
  [{ inputSchema: { type: 'object', title: 'readArguments' } }, ['structured_output=False']],
  [{ _meta: { fastmcp: { tags: [] } } }, ['output_schema=None']],
  [{}, []],
])('names the switch of the SDK that wrote %j', async (definition, switches) => {
  const project = toyProject({ read: { ...definition, call: withStructured(json(lean), { lean }) } });
  expect((await project.run(['explain'])).stdout.match(/\w+=(False|None)/g) ?? []).toEqual(switches);
});

test('waste that is equal in many rows is one line', async () => {
  const inputSchema = { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object' };
  const tools = Object.fromEntries(times(14, (n) => [`tool${n}`, { call: 'ok', inputSchema }]));
  const { stdout } = await toyProject(tools, { scenarios: {} }).run(['explain']);
  expect(stdout).toMatch(/largest waste\ntool0 \(definition\) and 13 alike, each +\d+ .*\n\n/);
});
