import { expect, test } from 'vitest';
import { findTraits } from '../../../src/engine/replies/traits.js';
import { channelsOf } from '../../../src/model/reply.js';

const traits = (result) => findTraits(result, channelsOf(result));
const ofText = (text) => traits({ content: [{ type: 'text', text }] });

test.each([
  'Error: missing API key',
  'Error executing tool search: connection refused',
  '❌ Failed to fetch the page',
  '[ERROR] no database is configured',
  'An error occurred while reading the file.',
  "TypeError: Cannot read properties of undefined (reading 'id')",
  'Traceback (most recent call last):\n  File "a.py", line 1\n    x\n  File "b.py", line 2\n    y\nKeyError: 1',
  "ENOENT: no such file or directory, open 'a.txt'",
  'Repository not found',
  'Request failed with status code 401',
  '403 Forbidden',
  'Unable to connect to the browser.',
  'Invalid API key',
  'GITHUB_TOKEN is not set',
  'fatal: not a git repository',
  '[object Object]',
  'undefined',
  '{"status":"error","message":"Not Found"}',
  '{\n  "error": {\n    "code": 401,\n    "message": "Bad credentials"\n  }\n}',
  '{"success":false}',
  '{"message":"Not Found","documentation_url":"https://example.test","status":"404"}',
  '{"errors":[{"message":"Unknown field"}],"data":null}',
  '{"detail":"Not authenticated"}',
  '**Error**: no key',
  '<error>no key</error>',
  'Oops! Something went wrong.',
  'API key is missing',
  'File "a b.txt" does not exist',
  'Please set the GITHUB_TOKEN environment variable.',
  'Missing required environment variable: TOKEN',
  'Service Unavailable',
  'Rate limited. Try again later.',
  'Error: 404',
  'Error: bad input\n\nDetails:\n- a\n- b',
  '<html><head><title>502 Bad Gateway</title></head></html>',
  'Found 3:\n[object Object]\n[object Object]\n[object Object]',
  '{"rows":"[object Object]"}',
  "{'success': False, 'message': 'No key'}",
  '{"status":"failed","reason":"no key"}',
  '{"result":{"error":"no key"}}',
  '[{"error":"no key"}]',
])('reads as a failure: %j', (text) => {
  expect(ofText(text).errorExcerpt).toBe(text.replace(/\s+/g, ' '));
});

test.each([
  '3 tickets are open',
  'No errors found.',
  '0 errors, 2 warnings',
  'Error handling in Rust uses the Result type.',
  'Error rate: 0.2%',
  '2026-01-02 10:00:00 ERROR connection refused',
  'ERROR: disk full\nERROR: disk full\nWARN: retrying',
  'src/a.ts:12:5: error: file not found',
  `Error: first\n${'some more context\n'.repeat(60)}`,
  '[{"level":"error","message":"Not Found"}]',
  '{"level":"error","error":"timeout","at":1}',
  '{"errors":[{"line":1}],"warnings":[],"checked":4}',
  '{"error":null,"rows":[1]}',
  '{"status":"ok","errors":0}',
  '{"code":404,"name":"Cafe 404","city":"Oslo"}',
  '0 tests failed.',
  'Failed: 0\nPassed: 12',
  'Standard error: 0.02',
  'Error Monitoring',
  'Issue #12: the login page is not found',
  'The handler returns 404 if the user is not found.',
  'Created the issue "Permission denied on upload"',
  'No authentication is required.',
  'Found 2 errors: a not found, b timed out',
  '[ERROR] 2026-01-02 10:00:00 connection refused',
  'level=error ts=2026-01-02T10:00:00Z msg="connection refused"',
  '127.0.0.1 - - [10/Oct/2000:13:55:36 -0700] "GET /a" 404 Not Found',
  'String({}) gives [object Object] in JavaScript, as toString does.',
  '{"error":"none","rows":[1]}',
  '{"job":"build","status":"failed","reason":"lint"}',
  '[{"error":"a"},{"error":"b"}]',
])('reads as content: %j', (text) => {
  expect(ofText(text).errorExcerpt).toBeUndefined();
});

test('a long list of unrendered objects reads as a failure', () => {
  expect(ofText(String(Array(500).fill({}))).errorExcerpt).toMatch(/^\[object Object\],/);
});

test.each([
  [[{ type: 'text' }], []],
  [[{ type: 'text', text: null }], []],
  [[{ type: 'image', mimeType: 'image/png' }], []],
  [[{ type: 'resource', resource: { uri: 'db://schema' } }], []],
  [Array(2).fill({ type: 'text', text: '[]' }), []],
  [[{ type: 'text', text: { rows: [1] } }], ['text']],
])('the channels that the blocks %j fill', (content, filled) => {
  expect(traits({ content }).filled).toEqual(filled);
});

test('structured content is read too, and a call that says that it failed needs no warning', () => {
  expect(traits({ content: [], structuredContent: { ok: false } }).errorExcerpt).toBe('{"ok":false}');
  expect(
    traits({ content: [{ type: 'text', text: 'Error: no' }], isError: true }).errorExcerpt,
  ).toBeUndefined();
});

test.each([
  ['', []],
  [' \n', []],
  ['[]', []],
  ['null', []],
  ['None', []],
  ['```json\n[]\n```', []],
  ['{"rows": [], "total": 0}', []],
  ['0', ['text']],
  ['{"count":0}', ['text']],
  ['{"rows":[],"query":"a"}', ['text']],
])('the channels that %j fills', (text, filled) => {
  expect(ofText(text).filled).toEqual(filled);
});
