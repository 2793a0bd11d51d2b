import { expect, test } from 'vitest';
import { Folder } from '../../support/project.js';

test("the bundle loads the formats' libraries", async () => {
  const { rows } = await new Folder().report(['explain', '--file', '-'], { input: '[{"a":1},{"a":2}]' });
  expect(Object.keys(rows[0].formats)).toEqual(['json', 'yaml', 'toon', 'csv', 'markdown']);
});
