import { expect, test } from 'vitest';
import { compareRequests, toRequestLine } from '../../../src/engine/upstream/answers/request-list.js';

const address = 'https://api.example.test/a';

test.for([
  [{ query: { limit: ['5'], q: ['x', 'y'] }, body: '' }, /^GET api\.example\.test\/a\?limit=5&q=x&q=y$/],
  [{ query: {}, body: '' }, /^GET api\.example\.test\/a$/],
  [{}, /^GET api\.example\.test\/a\?\*$/],
  [{ query: {}, body: { id: 1 } }, /^GET api\.example\.test\/a #[\da-f]{6}$/],
  [{ query: { q: ['x\n'.repeat(500)] } }, /^.{160} #[\da-f]{6}$/],
])('the line of %j', ([key, line]) =>
  expect(toRequestLine({ method: 'GET', address, ...key })).toMatch(line),
);

const before = { 'GET h/v1/users': 'x', 'GET h/v1/groups': 'y' };

test.for([
  ['nothing', before, 'same', []],
  ['a move', { 'GET h/v2/users': 'x', 'GET h/v2/groups': 'y' }, 'moved', []],
  ['new names', { 'GET h/v2/people': 'x', 'GET h/v2/teams': 'y' }, 'moved', []],
  ['an edit', { ...before, 'GET h/v1/users': 'z' }, 'edited', ['users']],
  ['a swap', { 'GET h/v1/users': 'y', 'GET h/v1/groups': 'x' }, 'edited', ['groups', 'users']],
  ['a swap within a move', { 'GET h/v2/users': 'y', 'GET h/v2/groups': 'x' }, 'edited', ['groups', 'users']],
  ['a pattern that takes a request over', { 'GET h/v1/*': 'y', 'GET h/old': 'x' }, 'edited', ['users']],
  ['another page size', { 'GET h/v1/users?limit=9': 'z', 'GET h/v1/groups': 'y' }, 'asks-otherwise', []],
  ['a request fewer', { 'GET h/v1/users': 'x' }, 'asks-otherwise', []],
])('%s', ([, after, kind, edited]) => {
  const change = compareRequests(before, after);
  expect([change.kind, change.edited.map((line) => line.split('/').at(-1))]).toEqual([kind, edited]);
});
