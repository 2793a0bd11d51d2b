import { expect, test } from 'vitest';
import { copyOfExample } from '../../support/project.js';

// The real ctok is not on conda-forge. Like it, this stand-in adds a frame, and charges more for punctuation.
const STAND_IN = `import re

def token_count(text, version):
    assert version == "4.7"
    text.encode("utf-8")
    return 11 + len(re.findall(r"\\w+|[^\\w\\s]", text))
`;

const withFormat = (FORMAT) => ({ env: { FORMAT } });

test('YAML to compact JSON is a saving in cl100k_base, and fails the gate in the example', async () => {
  const project = copyOfExample('claude-tokens');
  project.write('ctok.py', STAND_IN);
  const blessed = await project.bless([], withFormat('yaml'));
  // Each of the 20 records has a dash, and four times a key, a colon and a value. The frame is not counted.
  expect([blessed.summary.tokenizer, blessed.row('modules').returned]).toEqual(['claude-4.7', 20 * 13]);
  expect((await project.check([], withFormat('json'))).codes).toEqual(['regression']);

  project.edit('lumen-bench.yml', /^tokenizer: .*$/m, '');
  await project.bless([], withFormat('yaml'));
  expect((await project.check([], withFormat('json'))).row('modules').status).toBe('improved');
});

test('half of a surrogate pair is counted', async () => {
  const project = copyOfExample('claude-tokens');
  project.write('ctok.py', STAND_IN);
  project.edit('tools.js', "'store'", String.raw`'\ud800'`);
  expect((await project.bless([], withFormat('yaml'))).row('modules').returned).toBe(20 * 13);
});

test('without ctok, the error says how to install it', async () => {
  const { status, stdout, stderr } = await copyOfExample('claude-tokens').run(['check'], withFormat('yaml'));
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining('pip install ctok==1.0.0')]);
});
