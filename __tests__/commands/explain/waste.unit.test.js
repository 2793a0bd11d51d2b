import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { toPayloads } from '../../../src/commands/explain/payload.ts';
import { findWaste, REWRITES } from '../../../src/commands/explain/waste/waste.ts';
import { tokens } from '../../support/oracle.js';
import { lines, textBlock, times, withStructured } from './samples.js';

async function wasteIn(value, kind = 'scenario') {
  const result = typeof value === 'string' ? { content: [textBlock(value)] } : value;
  return (await findWaste(kind, toPayloads(kind, [{ result }]), async (text) => tokens(text))).waste;
}

const json = JSON.stringify;
const digest = (index) => createHash('sha512').update(String(index)).digest();
const base64 = Buffer.concat(times(6, digest)).toString('base64');
const files = ['parser.ts', 'lexer.ts', 'printer.ts', 'index.ts'];
const record = { name: 'widget', size: { width: 12, height: 7 }, tags: ['new', 'blue'] };

/** For each kind of waste, a reply that has only that, and the same reply written without it. */
const CASES = [
  ['indented-json', json(record, null, 2), json(record)],
  [
    'indented-json',
    'Result: {"id": 12345678901234567890, "price": 1.50}',
    'Result: {"id":12345678901234567890,"price":1.50}',
  ],
  [
    'unicode-escapes',
    String.raw`{"a":"\u6771\u4eac \ud83d\ude00 \u0022 \u0007"}`,
    String.raw`{"a":"東京 😀 \u0022 \u0007"}`,
  ],
  ['base64', `The logo: data:image/png;base64,${base64} (small)`, 'The logo: data:image/png;base64, (small)'],
  ['base64', `Key:\n${base64.replace(/.{64}(?!$)/g, '$&\n')}\nEnd.`, 'Key:\n\nEnd.'],
  [
    'empty-fields',
    json({ a: null, name: 'x', b: '', c: [], d: {}, zero: 0, no: false }),
    json({ name: 'x', zero: 0, no: false }),
  ],
  [
    'repeated-keys',
    json([...files.map((filename, revision) => ({ filename, revision })), { filename: 'new.ts' }]),
    json([['filename', 'revision'], ...files.map((name, index) => [name, index]), ['new.ts', null]]),
  ],
  ['line-numbers', lines(4, (index) => `   ${index + 8}\t${files[index]}`), files.join('\n')],
  ['line-numbers', '1|if (a) {\n2|  go();\n3|}', 'if (a) {\n  go();\n}'],
  ['colour-codes', '\x1b[1;31mfailed\x1b[0m twice', 'failed twice'],
  ['colour-codes', json({ log: '\x1b[31mfailed\x1b[0m' }), json({ log: 'failed' })],
  ['repeated-lines', `start\n${'retrying\n'.repeat(9)}done`, 'start\nretrying (x9)\ndone'],
  [
    'repeated-lines',
    files.map((name) => `warning: this option is deprecated\n${name}`).join('\n'),
    `warning: this option is deprecated (x4)\n${files.join('\n')}`,
  ],
  [
    'path-prefixes',
    files.map((name) => `packages/core/src/${name}`).join('\n'),
    `packages/core/src/${files.join('\n')}`,
  ],
  ['double-encoded', json(json(record)), json(record)],
  ['double-encoded', json(json(json(record))), json(record)],
  ['double-encoded', `Result:\n${json(json(files))}`, `Result:\n${json(files)}`],
  ['double-encoded', json({ status: 200, body: json(record) }), json({ status: 200, body: record })],
  [
    'repeated-keys',
    `[${files.map((name, index) => `{'filename': '${name}', 'is_new': ${index ? 'True' : 'False'}, 'price': Decimal('${index}.5')}`).join(', ')}]`,
    `[['filename','is_new','price'], ${files.map((name, index) => `['${name}', ${index ? 'True' : 'False'}, Decimal('${index}.5')]`).join(', ')}]`,
  ],
  [
    'repeated-keys',
    `Rows: [${times(3, (day) => `{'changed_on': datetime.date(2020, 1, ${day}), 'comment': "it's (new ${day}"}`).join(', ')}]`,
    `Rows: [['changed_on','comment'], ${times(3, (day) => `[datetime.date(2020, 1, ${day}), "it's (new ${day}"]`).join(', ')}]`,
  ],
  ['empty-fields', "{'name': 'x', 'owner': None, 'note': ''}", "{'name': 'x'}"],
];

test.each(CASES)(
  'the saving of %s is the difference from the reply without it (%#)',
  async (code, wasteful, lean) => {
    const saved = tokens(wasteful) - tokens(lean);
    expect(await wasteIn(wasteful)).toEqual([
      { code, saves: { returned: saved, text: saved, structured: 0, outputSchema: 0 } },
    ]);
  },
);

const LEAN = [
  ...CASES.map(([, , text]) => text),
  `sha512 ${digest(1).toString('hex')}`,
  lines(5, (index) => `12:0${index}:00 tick ${index}`),
  json({ title: '[draft] {name}', id: '[1', quoted: '"words"' }),
  "['a', 'b', 'c']\n[x]\n[INFO]",
  '1. first\n2. second\n3. third',
  'const empty = { a: null };\nconst list = [ 1, 2 ];',
  lines(
    6,
    (index) => `function f${index}() {\n  log(${index});\n  return withTheUsualDefaults(options);\n}\n`,
  ),
  withStructured('Three files were found in the folder that you asked about.', { files: files.slice(1) }),
];

test.each(LEAN.map((reply) => [reply]))(
  'finds none in a reply that only resembles waste (%#)',
  async (reply) => {
    expect(await wasteIn(reply)).toEqual([]);
  },
);

test('a definition loses its boilerplate, and keeps a property that is called title', async () => {
  const schema = (extra, title) => ({
    ...extra,
    type: 'object',
    properties: { file_path: { ...title, type: 'string' }, title: { title: 'Heading', default: null } },
  });
  const inputSchema = schema({ $schema: 'http://json-schema.org/draft-07/schema#' }, { title: 'File Path' });
  const saved =
    tokens(json({ name: 'read', inputSchema })) - tokens(json({ name: 'read', inputSchema: schema() }));
  expect(await wasteIn({ name: 'read', inputSchema }, 'definition')).toMatchObject([
    { code: 'schema-boilerplate', saves: { returned: saved } },
  ]);
});

describe('unused definitions', () => {
  const ref = (name, table = '$defs') => ({ $ref: `#/${table}/${name}` });
  const leaf = { type: 'string' };

  test.each([
    ['one that nothing refers to', { $defs: { A: leaf } }, {}],
    [
      'those of older drafts',
      { items: ref('A', 'definitions'), definitions: { A: leaf, B: leaf } },
      { items: ref('A', 'definitions'), definitions: { A: leaf } },
    ],
    ['those that refer only to each other', { $defs: { A: ref('B'), B: ref('A') } }, {}],
    [
      'one beside a chain',
      { items: ref('A'), $defs: { A: ref('B'), B: ref('A'), C: ref('B') } },
      { items: ref('A'), $defs: { A: ref('B'), B: ref('A') } },
    ],
    ['one in a property', { properties: { a: { $defs: { A: leaf } } } }, { properties: { a: {} } }],
  ])('drops %s', (_, schema, lean) => {
    expect(REWRITES['unused-definitions'](json(schema))).toBe(json(lean));
  });

  test.each([
    ['a reference into it', { items: ref('A/properties/b'), $defs: { A: { properties: { b: leaf } } } }],
    ['an escaped name', { items: ref('a~1b%20c'), $defs: { 'a/b c': leaf } }],
    [
      'an anchor',
      { items: { $ref: '#thing' }, $defs: { A: { $anchor: 'thing', items: ref('B') }, B: leaf } },
    ],
    ["a discriminator's mapping", { discriminator: { mapping: { a: '#/$defs/A' } }, $defs: { A: leaf } }],
    ['a property that is called definitions', { properties: { definitions: { type: 'object' } } }],
    ['a default value', { default: { definitions: { a: 1 } } }],
  ])('keeps %s', (_, schema) => {
    expect(REWRITES['unused-definitions'](json(schema))).toBe(json(schema));
  });

  test('are measured in the input schema and in the output schema', async () => {
    const [schema, lean] = [{ type: 'object', $defs: { A: leaf } }, { type: 'object' }];
    const [{ code, saves }] = await wasteIn(
      { name: 't', inputSchema: schema, outputSchema: schema },
      'definition',
    );
    expect([code, saves.returned, saves.outputSchema]).toEqual([
      'unused-definitions',
      tokens(json({ name: 't', inputSchema: schema })) - tokens(json({ name: 't', inputSchema: lean })),
      tokens(json(schema)) - tokens(json(lean)),
    ]);
  });
});
