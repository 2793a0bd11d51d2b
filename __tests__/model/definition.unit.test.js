import { expect, it } from 'vitest';
import { isRead } from '../../src/model/definition.js';

it.each([
  ['acme_web_search', undefined, true],
  ['listIssues', undefined, true],
  ['get-commit', { title: 'Get a commit' }, true],
  ['delete_all', { readOnlyHint: true }, true],
  ['get_page', { readOnlyHint: false }, false],
  ['get_page', { destructiveHint: true }, false],
  ['get_or_create_user', undefined, false],
  ['search_replace', undefined, false],
  ['mark_all_read', undefined, false],
  ['todo_list_clear', undefined, false],
  ['run_search', undefined, false],
  ['find_and_frobnicate', undefined, false],
  ['query', undefined, false],
  ['budget', undefined, false],
])('%s with %j is a read: %s', (name, annotations, expected) => {
  expect(isRead({ name, annotations })).toBe(expected);
});
