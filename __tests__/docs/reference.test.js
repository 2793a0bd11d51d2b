import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { buildPages, readData } from '../../scripts/reference/pages.js';
import { findCodes, ROOT } from '../../scripts/reference/source.js';
import { PROBLEM_CODES } from '../../src/report/common.ts';
import { explanationSchema } from '../../src/report/explanation.ts';

test('docs/reference/ is that of the source; `npm run reference` writes it', async () => {
  const folder = join(ROOT, 'docs/reference');
  const committed = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(committed)).toEqual(await buildPages());
});

test('scripts/reference/codes.yml explains the codes of the source, and no others', () => {
  const { problems, warnings } = readData('codes');
  // The causes of a change, and system errors such as EISDIR, are called `code` too.
  const { causes, clients } = z.toJSONSchema(explanationSchema).properties;
  const others = [...PROBLEM_CODES, ...[causes, clients].flatMap(({ items }) => items.properties.code.enum)];
  expect(Object.keys(problems).sort()).toEqual(PROBLEM_CODES.toSorted());
  expect(Object.keys(warnings).sort()).toEqual(
    findCodes().filter((code) => !others.includes(code) && !/^E[A-Z]+$/.test(code)),
  );
  const entries = Object.entries({ ...problems, ...warnings });
  expect(entries.filter(([, { means, remedy }]) => !means || !remedy)).toEqual([]);
});
