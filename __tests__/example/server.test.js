import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { callTool, listTools } from '../../fixtures/example/src/tools.js';
import { generatorSchema } from '../../src/config/sections/generators.js';
import { generate } from '../../src/engine/fixtures/generators/generate.js';

const cwd = fileURLToPath(new URL('../../fixtures/example', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'lumen-example-'));
const make = (options) => generate(generatorSchema.parse(options));
const BIG = make({ generate: 'source' });
const big = write('big.rs', BIG);
let client;

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function connect(env) {
  const connected = new Client({ name: 'test', version: '1.0.0' });
  const args = ['--import', 'tsx', 'src/server.ts'];
  await connected.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  return connected;
}

async function call(name, args, through = client) {
  const { content, _meta, isError } = await through.callTool({ name, arguments: args });
  return { text: content[0].text, lines: content[0].text.split('\n'), route: _meta?.route, isError };
}

const recall = (args) => call('recall_file', { path: big, ...args });
const headings = ({ lines }) => lines.filter((line) => line.startsWith('## '));

/** The outline of these lines, with a long comment after them so that outlining pays. */
async function outline(name, lines, comment) {
  const path = write(name, [...lines, `${comment} ${'padding '.repeat(300)}`].join('\n'));
  return (await call('smart_read', { path })).lines.slice(1);
}

beforeAll(async () => {
  client = await connect({});
});

afterAll(async () => {
  await client?.close();
  rmSync(folder, { recursive: true });
});

describe('the tool table', () => {
  it('is the same over stdio and as a module', async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      'smart_read',
      'recall_file',
      'compress_logs',
      'lumen_ping',
    ]);
    expect(tools).toEqual(listTools());
    expect(await client.callTool({ name: 'lumen_ping' })).toEqual(await callTool('lumen_ping'));
    expect((await call('lumen_ping', {})).text).toBe('pong');
  });

  it('answers an unknown tool with a protocol error', async () => {
    await expect(call('teleport', {})).rejects.toMatchObject({ code: -32602 });
  });

  it.each([
    ['smart_read', { path: 'absent.rs' }, 'absent.rs: no such file'],
    ['smart_read', { path: 'src' }, 'it is a folder'],
    ['smart_read', { path: write('binary.rs', Buffer.from([0xff, 0xfe, 1])) }, 'not UTF-8'],
    ['smart_read', { path: big, mode: 'summary' }, '"outline"|"full"'],
    ['recall_file', { path: big, names: ['teleport'] }, 'No item matches "teleport"'],
    ['recall_file', { path: big, start_line: 9, end_line: 3 }, 'is after end_line'],
    ['recall_file', { path: big, start_line: 9999 }, 'has 531 lines'],
    ['compress_logs', {}, 'exactly one'],
    ['compress_logs', { path: big, text: 'x' }, 'exactly one'],
  ])('explains a failure of %s (%#)', async (name, args, reason) => {
    expect(await call(name, args)).toMatchObject({ isError: true, text: expect.stringContaining(reason) });
  });
});

describe('smart_read', () => {
  it('outlines Rust past brackets in strings, characters and comments', async () => {
    const source = [
      '/* fn hidden() { /* nested */ } */',
      '#[derive(Debug)]',
      "pub struct Reader<'a>(&'a [u8; 4]);",
      "impl<'a> fmt::Display for Reader<'a> {",
      '    pub(crate) const fn next(&self) -> impl Copy {',
      `        ('}', '\\'', "}\\"", r#""}"#) // }`,
      '    }',
      '}',
      'const TABLE: Row = Row {',
      '};',
    ];
    expect(await outline('real.rs', source, '//')).toEqual([
      "pub struct Reader<'a>(&'a [u8; 4]) [2-3]",
      "impl<'a> fmt::Display for Reader<'a> [4-8]",
      '  pub(crate) const fn next(&self) -> impl Copy [5-7]',
      'const TABLE: Row [9-10]',
    ]);
  });

  it('outlines TypeScript past regular expressions and templates', async () => {
    const source = [
      "import { x } from 'x';",
      'export interface Shape { sides: number }',
      '/** Parses. */',
      'export default class Parser {',
      '  constructor(private text: string) {}',
      '  parse = (): { ok: boolean } => ({ ok: /[{]/.test(`}${x}`) });',
      '}',
      'exports.run = function (a) {};',
    ];
    expect(await outline('real.ts', source, '//')).toEqual([
      'export interface Shape [2-2]',
      'export default class Parser [3-7]',
      '  constructor(private text: string) [5-5]',
      '  parse = (): { ok: boolean } [6-6]',
      'exports.run = function (a) [8-8]',
    ]);
  });

  it('outlines Python past unindented strings and long signatures', async () => {
    const source = [
      'class Order:\r',
      '    @cached\r',
      '    async def total(\r',
      '        self, tax: str = "(",\r',
      '    ) -> int:\r',
      '        def inner(): pass\r',
      '        return """\r',
      'def hidden(): pass\r',
      '"""\r',
      'LIMIT = 3\r',
    ];
    expect(await outline('real.py', source, '#')).toEqual([
      'class Order [1-9]',
      '  async def total( self, tax: str = "(", ) -> int [2-9]',
    ]);
  });

  it('returns the file in full mode, on a route of its own', async () => {
    expect(await call('smart_read', { path: big, mode: 'full' })).toMatchObject({ route: 'full', text: BIG });
  });
});

describe('recall_file', () => {
  it('returns an exact name alone, each line behind its number', async () => {
    const reply = await recall({ names: ['operation_1'] });
    const numbered = BIG.split('\n').map((line, index) => `${index + 1}|${line}`);
    expect(reply.lines).toEqual(['# big.rs', '## operation_1 [49-91]', ...numbered.slice(48, 91)]);
    expect(reply.route).toBe('items');
  });

  it('drops the gutter with LUMEN_LINE_NUMBERS=0', async () => {
    const plain = await connect({ LUMEN_LINE_NUMBERS: '0' });
    const args = { path: big, start_line: 5, end_line: 9 };
    const reply = await call('recall_file', args, plain).finally(() => plain.close());
    expect(reply.lines.slice(2)).toEqual(BIG.split('\n').slice(4, 9));
    expect(reply.route).toBe('range');
  });

  it('labels substring matches, and shows five over all names', async () => {
    const reply = await recall({ names: ['ation_1', 'operation'] });
    expect(reply.route).toBe('substring');
    expect(reply.text).toContain('showing 5 of 12 substring matches');
    expect(reply.text.match(/fn operation_/g)).toHaveLength(5);
  });

  it('merges touching items, in file order, and names what it did not find', async () => {
    const reply = await recall({ names: ['operation_9', 'operation_4', 'operation_3', 'teleport'] });
    expect(headings(reply)).toEqual(['## operation_3, operation_4 [137-223]', '## operation_9 [401-443]']);
    expect(reply.lines[1]).toBe('No item matches "teleport".');
  });

  it('finds a method by its qualified name', async () => {
    const reply = await call('recall_file', { path: 'sample/pricing.py', names: ['Order.subtotal'] });
    expect(headings(reply)).toEqual(['## Order.subtotal [12-15]']);
  });

  it('gives the outline without a selector', async () => {
    expect(await recall({})).toEqual({ ...(await call('smart_read', { path: big })), route: 'outline' });
  });
});

describe('compress_logs', () => {
  it('counts repeats whose times differ, from text or a path', async () => {
    const retries = [10, 11, 12, 13].map((second) => `2024-01-01T00:00:${second}Z connection refused`);
    const text = `${retries.join('\n')}\ndone\n`;
    for (const args of [{ text }, { path: write('app.log', text) }]) {
      const reply = await call('compress_logs', args);
      expect(reply.lines.slice(1)).toEqual([`${retries[0]} [x4]`, 'done']);
      expect(reply.route).toBe('compressed');
    }
  });

  it.each([
    ['JavaScript', (depth) => [`    at call${depth} (app.js:${depth}:1)`]],
    ['Python', (depth) => [`  File "app.py", line ${depth}, in call`, `    call${depth}()`]],
  ])('keeps both ends of a %s stack', async (_, frame) => {
    const frames = Array.from({ length: 12 }, (_, depth) => frame(depth));
    const reply = await call('compress_logs', { text: ['failed', ...frames.flat(), 'next'].join('\n') });
    const kept = ['failed', ...frames[0], ...frames[1], '    ... 9 more frames', ...frames[11], 'next'];
    expect(reply.lines.slice(1)).toEqual(kept);
  });
});

describe('where a tool cannot win', () => {
  it.each([
    ['smart_read', 'many.rs', 'would_inflate', make({ generate: 'source', items: 200, lines: 1 }), {}],
    ['smart_read', 'tiny.py', 'would_inflate', make({ generate: 'tiny', language: 'python' }), {}],
    ['smart_read', 'rules.weave', 'no_outline', make({ generate: 'unparseable' }), {}],
    ['recall_file', 'all.rs', 'would_inflate', BIG, { start_line: 1 }],
    ['compress_logs', 'audit.log', 'would_inflate', make({ generate: 'log', style: 'incompressible' }), {}],
    ['compress_logs', 'special.log', 'would_inflate', '<|endoftext|>\n', {}],
  ])('%s returns %s and one line, on the route %s', async (tool, name, route, text, args) => {
    const reply = await call(tool, { path: write(name, text), ...args });
    expect(reply.route).toBe(route);
    expect(reply.lines[0]).toContain('here it is whole');
    expect(reply.lines.slice(1).join('\n')).toBe(text);
  });
});
