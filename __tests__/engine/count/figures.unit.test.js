import { expect, test } from 'vitest';
import { loadCounter } from '../../../src/engine/count/counter.js';
import { definitionTexts } from '../../../src/engine/count/definition.js';
import { countReply } from '../../../src/engine/count/figures.js';
import { NO_FIGURES } from '../../../src/model/figures.js';
import { channelsOf } from '../../../src/model/reply.js';
import { png } from '../../support/images.js';
import { tokens, words } from '../../support/oracle.js';

const count = await loadCounter('cl100k_base');
const figuresOf = (result) => countReply(channelsOf(result), async (text) => count(text));
const text = (value) => ({ type: 'text', text: value });
const asText = (value) => ({ returned: tokens(value), text: tokens(value) });
const blob = Buffer.alloc(100, 1).toString('base64');
const list = tokens(JSON.stringify({ list: words(20) }));

test.each([
  [
    'text, embedded text and a link, joined by newlines',
    [
      text('one'),
      { type: 'resource', resource: { uri: 'a://b', text: 'two' } },
      { type: 'resource_link', uri: 'a://c', name: 'three' },
    ],
    asText('one\ntwo\na://c three'),
  ],
  [
    'a block of an unknown type',
    [{ type: 'hologram', shape: 'cube' }],
    asText('{"type":"hologram","shape":"cube"}'),
  ],
  ["a special token's spelling", [text('<|endoftext|>')], { returned: 7, text: 7 }],
  ['an image beside text', [text('hi'), png(100, 50)], { returned: 9, text: 1, media: 4 * 2 }],
  ['an image above the limit of tokens', [png(8000, 8000)], { returned: 69 * 69, media: 69 * 69 }],
  ['an image above the longest edge', [png(25_760, 280)], { returned: 92, media: 92 }],
  [
    'audio and other blobs',
    [
      { type: 'audio', mimeType: 'audio/wav', data: blob },
      { type: 'resource', resource: { uri: 'a://d', blob } },
    ],
    { blobBytes: 200 },
  ],
  [
    'an image that cannot be read',
    [{ type: 'image', mimeType: 'image/png', data: blob }],
    { blobBytes: 100 },
  ],
])('%s', async (_, content, expected) => {
  expect(await figuresOf({ content })).toEqual({ ...NO_FIGURES, ...expected });
});

test.each([
  [
    'is returned if it is larger',
    [text('hi')],
    { list: words(20) },
    { returned: list, text: 1, structured: list },
  ],
  ['is not added to a larger text', [text(words(9))], 0, { returned: 9, text: 9, structured: 1 }],
])('structuredContent %s', async (_, content, structuredContent, expected) => {
  expect(await figuresOf({ content, structuredContent })).toEqual({ ...NO_FIGURES, ...expected });
});

test.each([
  [{ field: 'id' }, 'Bad input\n{"field":"id"}'],
  ['a trace', 'Bad input\na trace'],
  [undefined, 'Bad input'],
])('a JSON-RPC error with the data %j', async (data, counted) => {
  const result = { isError: true, error: { code: -32602, message: 'Bad input', data } };
  expect((await figuresOf(result)).text).toBe(tokens(counted));
});

test.each([
  [
    'definition',
    {
      inputSchema: { b: 1, a: 2 },
      title: 'T',
      annotations: {},
      description: 'd',
      name: 't',
      outputSchema: { x: 1 },
    },
    { text: '{"name":"t","description":"d","inputSchema":{"b":1,"a":2}}', outputSchema: '{"x":1}' },
  ],
  ['definition', { name: 't', outputSchema: null }, { text: '{"name":"t"}', outputSchema: '' }],
  [
    'prompt',
    { arguments: [{ required: true, name: 'a', _meta: {} }], name: 'p', icons: [] },
    { text: '{"name":"p","arguments":[{"name":"a","required":true}]}', outputSchema: '' },
  ],
  [
    'resources',
    { resources: [{ name: 'n', uri: 'a://b', size: 9 }], resourceTemplates: [{ uriTemplate: 'a://{x}' }] },
    {
      text: '{"resources":[{"uri":"a://b","name":"n"}],"resourceTemplates":[{"uriTemplate":"a://{x}"}]}',
      outputSchema: '',
    },
  ],
])('the counted text of a %s', (kind, definition, expected) => {
  expect(definitionTexts(kind, definition)).toEqual(expected);
});
