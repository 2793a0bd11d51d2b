import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { tokens } from '../../support/oracle.js';
import { toyProject } from '../../support/project.js';
import { times, total, withStructured } from './samples.js';

const json = JSON.stringify;
const base64 = Buffer.concat(
  times(6, (index) => createHash('sha512').update(String(index)).digest()),
).toString('base64');
const record = { name: 'widget', size: { width: 12, height: 7 }, tags: ['new', 'blue'] };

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
