import { expect, test } from 'vitest';
import { findClientLosses } from '../../../src/engine/clients/losses.ts';
import { clientWarnings } from '../../../src/engine/clients/warnings.ts';
import { NO_FIGURES } from '../../../src/model/figures.ts';
import { channelsOf } from '../../../src/model/reply.ts';

const text = (text) => ({ type: 'text', text });
const words = (length) => 'some words '.repeat(length).slice(0, length);
const rows = Array.from({ length: 20 }, (_, id) => ({ id, name: `Item ${id}`, state: 'open' }));
const source =
  'export function parse(input) {\n  return tokens(input).map(toNode).filter(Boolean);\n}\n'.repeat(5);
const embedded = { type: 'resource', resource: { uri: 'file:///a.js', text: source } };

function lossesOf(result, { definition, listed, tokens = 0 } = {}) {
  const measured = { channels: channelsOf(result), figures: { ...NO_FIGURES, text: tokens } };
  return findClientLosses({ tool: 'read', result, definition }, measured, listed);
}

const clientsThat = (how, ...reply) =>
  lossesOf(...reply).flatMap((loss) => (loss.how === how ? loss.client : []));

test.each([
  ['39,000 characters', { content: [text(words(39_000))] }, {}, []],
  ['41,000 characters', { content: [text(words(41_000))] }, {}, ['codex-script', 'gemini-cli']],
  [
    '60,000 characters',
    { content: [text(words(60_000))] },
    {},
    ['claude-code', 'codex', 'codex-script', 'gemini-cli', 'opencode'],
  ],
  [
    '60,000 characters from a tool that raises the limit',
    { content: [text(words(60_000))] },
    { definition: { _meta: { 'anthropic/maxResultSizeChars': 100_000 } } },
    ['codex', 'codex-script', 'gemini-cli', 'opencode'],
  ],
  ['17,000 characters of three bytes', { content: [text('東'.repeat(17_000))] }, {}, ['codex']],
  ['26,000 tokens', { content: [text(words(30_000))] }, { tokens: 26_000 }, ['claude-code']],
  ['2,001 short lines', { content: [text('a\n'.repeat(2000))] }, {}, ['opencode']],
  ['a long error', { content: [text(words(12_000))], isError: true }, {}, ['claude-code']],
  [
    '25,000 characters twice',
    { content: [text(words(25_000))], structuredContent: { a: words(25_000) } },
    {},
    [],
  ],
  [
    'the same, with codex-script listed',
    { content: [text(words(25_000))], structuredContent: { a: words(25_000) } },
    { listed: ['codex-script'] },
    ['codex-script'],
  ],
])('who cuts %s', (_, result, options, clients) => {
  expect(clientsThat('cut', result, options)).toEqual(clients);
});

test.each([
  [
    'only structuredContent',
    { content: [], structuredContent: { rows } },
    ['gemini-cli', 'openai-agents', 'vercel-ai', 'langchain'],
    [],
  ],
  [
    'an empty text beside structuredContent',
    { content: [text('')], structuredContent: { rows } },
    ['gemini-cli', 'opencode', 'openai-agents', 'vercel-ai', 'langchain'],
    [],
  ],
  [
    'text beside a small structuredContent',
    { content: [text(source)], structuredContent: { count: 5 } },
    [],
    ['claude-code', 'codex'],
  ],
  ['only an embedded resource', { content: [embedded] }, ['langchain'], []],
  ['an embedded resource under a caption', { content: [text('Here:'), embedded] }, [], ['langchain']],
  ['only a link', { content: [{ type: 'resource_link', uri: 'file:///a', name: 'a' }] }, ['opencode'], []],
  [
    'an indented copy',
    { content: [text(JSON.stringify({ rows }, null, 4))], structuredContent: { rows } },
    [],
    [],
  ],
  [
    'a long text beside a small structuredContent',
    { content: [text(source.repeat(40))], structuredContent: { count: 5 } },
    [],
    ['claude-code', 'codex'],
  ],
  ['a wrapped copy', { content: [text(source)], structuredContent: { content: source } }, [], []],
  [
    'a caption',
    { content: [text('The file was written successfully')], structuredContent: { ok: true } },
    [],
    [],
  ],
  ['an empty list', { content: [text('[]')] }, [], []],
  ['nothing', { content: [] }, [], []],
  ['a JSON-RPC error', { isError: true, error: { code: -32602, message: 'Bad path' } }, [], []],
])('who loses %s', (_, result, shownEmpty, textDropped) => {
  expect([clientsThat('shown-empty', result), clientsThat('text-dropped', result)]).toEqual([
    shownEmpty,
    textDropped,
  ]);
});

test('each warning is given once for all its rows, without those whose size is accepted', () => {
  const row = (id, result, more) => ({ kind: 'scenario', id, losses: lossesOf(result), ...more });
  const long = { content: [text(words(41_000))] };
  expect(
    clientWarnings([
      row('a', long),
      row('b', long),
      row('accepted', long, { acceptsSize: true }),
      row('c', { content: [embedded] }, { acceptsSize: true }),
      row('fine', { content: [text('ok')] }),
    ]),
  ).toEqual([
    {
      code: 'cut-by-client',
      kind: null,
      id: null,
      message: expect.stringMatching(/2 replies \(a, b\).*gemini-cli at 40,000 characters/),
    },
    {
      code: 'lost-in-client',
      kind: 'scenario',
      id: 'c',
      message: expect.stringContaining('langchain would show the reply as empty'),
    },
  ]);
});
