import { expect, test } from 'vitest';
import { Folder } from '../../support/project.js';
import { builtin, call, jsonLines } from './ledgers.js';

test('a ledger can be named, with no config', async () => {
  const folder = new Folder({ 'calls.log': jsonLines([call(), builtin('a.md', 10, { lines: 1 })]) });
  expect((await folder.report(['ledger', 'calls.log'])).summary).toMatchObject({ optimized: 1, leaked: 1 });
});

test('an absent ledger is an error', async () => {
  const { status, problems } = await new Folder().report(['ledger', 'calls.csv']);
  expect([status, problems[0].message]).toEqual([
    2,
    expect.stringContaining('There is no ledger at calls.csv'),
  ]);
});
