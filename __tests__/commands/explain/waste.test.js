import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { lines, times, total, withStructured } from './support.js';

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
];

const repliesOf = (texts) => Object.fromEntries(texts.map((text, index) => [`reply_${index}`, text]));

test('each saving is the difference between the reply and the reply without that waste', async () => {
  const report = await toyProject(repliesOf(CASES.map(([, wasteful]) => wasteful))).report(['explain']);
  CASES.forEach(([code, wasteful, lean], index) => {
    const saved = tokens(wasteful) - tokens(lean);
    const saves = { returned: saved, text: saved, structured: 0, outputSchema: 0 };
    expect(report.row(`reply_${index}`, 'scenario').waste, wasteful).toEqual([{ code, saves }]);
  });
});

test('finds none in replies that only resemble waste', async () => {
  const lean = [
    ...CASES.map(([, , text]) => text),
    `sha512 ${digest(1).toString('hex')}`,
    lines(5, (index) => `12:0${index}:00 tick ${index}`),
    '1. first\n2. second\n3. third',
    'const empty = { a: null };\nconst list = [ 1, 2 ];',
    lines(
      6,
      (index) => `function f${index}() {\n  log(${index});\n  return withTheUsualDefaults(options);\n}\n`,
    ),
    withStructured('Three files were found in the folder that you asked about.', { files: files.slice(1) }),
  ];
  const report = await toyProject(repliesOf(lean)).report(['explain']);
  expect(report.rows.filter(({ waste }) => waste.length > 0)).toEqual([]);
});

test('says which figure a duplicate lowers, and that returned may stay', async () => {
  const text = json(record, null, 2);
  const project = toyProject({ get: withStructured(text, record) });
  const { waste, together } = (await project.report(['explain'])).row('get', 'scenario');
  const [indented, compact] = [tokens(text), tokens(json(record))];
  expect(waste).toMatchObject([
    { code: 'indented-json', saves: { returned: indented - compact, structured: 0 } },
    { code: 'duplicate-payload', saves: { returned: 0, text: 0, structured: compact } },
  ]);
  expect(together).toEqual({
    returned: indented - compact,
    text: indented - compact,
    structured: compact,
    outputSchema: 0,
  });
  expect((await project.run(['explain', 'get'])).stdout).toMatch(
    new RegExp(`the same payload twice +0 +0 +${compact}\n`),
  );
});

test('a definition loses its boilerplate, and keeps a property that is called title', async () => {
  const schema = (extra, title) => ({
    ...extra,
    type: 'object',
    properties: { file_path: { ...title, type: 'string' }, title: { title: 'Heading', default: null } },
  });
  const inputSchema = schema({ $schema: 'http://json-schema.org/draft-07/schema#' }, { title: 'File Path' });
  const report = await toyProject({ read: { call: 'ok', inputSchema } }).report(['explain']);
  const saved =
    tokens(json({ name: 'read', inputSchema })) - tokens(json({ name: 'read', inputSchema: schema() }));
  expect(report.row('read', 'definition').waste).toMatchObject([
    { code: 'schema-boilerplate', saves: { returned: saved } },
  ]);
});

test('without an id, rows and kinds are ranked by what they would save', async () => {
  const project = toyProject({
    clean: 'fine',
    small: json(record, null, 1),
    large: `${base64} ${base64}`,
    also: json(record, null, 4),
  });
  const { rows, summary } = await project.report(['explain']);
  const savings = rows.map(({ together }) => together.returned);
  expect(rows[0].id).toBe('large');
  expect(savings).toEqual(savings.toSorted((a, b) => b - a));
  expect(summary.waste).toMatchObject([
    { code: 'base64', rows: 1 },
    { code: 'indented-json', rows: 2 },
  ]);
  expect(summary.together.returned).toBe(total(savings));
  expect((await project.report(['explain', '--only', 'small'])).summary.waste).toMatchObject([{ rows: 1 }]);
});
