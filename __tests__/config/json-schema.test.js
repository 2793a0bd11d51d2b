import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml';
import { expect, test } from 'vitest';
import { ROOT } from '../support/bundle.js';
import { run } from '../support/processes.js';

const published = readFileSync(join(ROOT, 'lumen-bench.schema.json'), 'utf8');
const validator = new Validator(JSON.parse(published), '7');

test('the published schema is that of the source; `npm run schema` writes it', async () => {
  const { stdout } = await run(process.execPath, ['--import', 'tsx', 'scripts/json-schema.js'], {
    cwd: ROOT,
  });
  expect(published).toBe(stdout);
});

test.each(readdirSync(join(ROOT, 'fixtures')))('an editor accepts the config of fixtures/%s', (name) => {
  const text = readFileSync(join(ROOT, 'fixtures', name, 'lumen-bench.yml'), 'utf8');
  expect(validator.validate(load(text, { schema: CORE_SCHEMA.withTags(mergeTag) })).errors).toEqual([]);
});

test.each([
  { scenaros: {} },
  { tokenizer: 'p50k' },
  { fixtures: { a: { generate: 'source', language: 'cobol' } } },
  { scrub: ['times'] },
])('an editor refuses %j', (config) => expect(validator.validate(config).valid).toBe(false));
