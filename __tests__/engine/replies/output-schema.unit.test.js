import { expect, test } from 'vitest';
import { checkOutputSchema } from '../../../src/engine/replies/output-schema.js';

const toolWith = (schema) => ({
  name: 't',
  outputSchema: { type: 'object', properties: { value: schema }, $defs: { word: { type: 'string' } } },
});
const check = (tool, value, seconds) => checkOutputSchema(tool, { structuredContent: { value } }, seconds);
const breachOf = (...args) => check(...args).breach;

test.each([
  [{ type: 'string' }, null, false],
  [{ type: 'string', nullable: true }, null, true],
  [{ type: 'string', nullable: true }, 'a', true],
  [{ type: 'string', nullable: true }, 1, false],
  [{ type: 'string', nullable: false }, null, false],
  [{ enum: ['a'], nullable: true }, null, true],
  [{ $ref: '#/$defs/word', nullable: true }, null, true],
  [{ $ref: '#/$defs/word', nullable: true }, 1, false],
  [{ type: 'array', items: { anyOf: [{ type: 'string', nullable: true }] } }, [null], true],
  [{ type: 'string', pattern: '^a' }, 'b', false],
  [{ format: 'url' }, `http://${'a'.repeat(60)}/`, true],
  [{ format: 'url' }, 'no address', false],
  [{ const: { nullable: true, pattern: '(' } }, { nullable: true, pattern: '(' }, true],
])('%j accepts %j: %s', (schema, value, isValid) => {
  const tool = toolWith(schema);
  expect(breachOf(tool, value)).toEqual(isValid ? undefined : expect.stringContaining('at #/value'));
  expect(check(tool, value).warning).toBeUndefined();
});

test.each([
  [{ type: 'string', pattern: '(?P<name>a)\\Z' }, 'b'],
  [{ type: 'object', patternProperties: { '(?P<name>a)': {} }, additionalProperties: false }, { a: 1 }],
])('%j gets a warning, and the rest of it is still checked', (schema, value) => {
  const tool = toolWith(schema);
  expect(breachOf(tool, value)).toBeUndefined();
  expect(breachOf(tool, 1)).toContain('at #/value');
  expect(check(tool, value).warning).toContain('cannot compile the pattern "(?P<name>a)');
});

test('a pattern that never finishes is stopped and named', () => {
  expect(breachOf(toolWith({ pattern: '^(a+)+$' }), `${'a'.repeat(60)}!`, 0.1)).toMatch(
    /server\.timeout.*\(a\+\)\+/,
  );
});
