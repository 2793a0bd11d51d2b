import { linkSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokens, words } from '../../support/oracle.js';
import { BASELINE, toyProject } from '../../support/project.js';

test('the baseline is sorted, and holds nothing but what was counted', async () => {
  const scenarios = { b: { tool: 'say', fixture: 'a' }, a: { tool: 'say' } };
  const project = toyProject({ say: 'hi' }, { fixtures: { a: { text: 'a' } }, scenarios });
  await project.bless();
  // These hashes are in released baselines: a change to them makes every one not comparable.
  expect(project.read(BASELINE)).toMatchInlineSnapshot(`
    "{
      "counting": 2,
      "entries": {
        "definition": {
          "say": {
            "input": "83b429ff2f976376",
            "loading": "on-demand",
            "returned": 12,
            "text": 12,
            "words": "5:8a7aa07f31fa377a"
          }
        },
        "instructions": {},
        "scenario": {
          "a": {
            "input": "a71305bd0e1cd1de",
            "returned": 1,
            "text": 1,
            "tools": [
              "say"
            ],
            "words": "1:78e3817b0a523631"
          },
          "b": {
            "input": "80598093c34a51d5",
            "returned": 1,
            "text": 1,
            "tools": [
              "say"
            ],
            "words": "1:78e3817b0a523631"
          }
        }
      },
      "fixtures": {
        "a": "af63dc4c8601ec8c"
      },
      "format": 3,
      "tokenizer": "cl100k_base"
    }
    "
  `);
  expect(readdirSync(project.root).sort()).toEqual([
    '.lumen-bench',
    BASELINE,
    'lumen-bench.yml',
    'tools.mjs',
  ]);
});

test('--only leaves the other entries alone', async () => {
  const scenarios = { 'a/one': { tool: 'a' }, 'a/two': { tool: 'a' }, 'b/one': { tool: 'b' } };
  const project = toyProject({ a: words(10), b: words(10) }, { scenarios });
  await project.bless();
  project.serve({ a: words(11), b: words(12) });
  project.configure({ scenarios: { 'a/one': { tool: 'a' }, 'b/one': { tool: 'b' } } });
  expect((await project.bless(['--only', 'a/*'])).rows.map(({ id }) => id)).toEqual(['a/one', 'a/two']);
  expect((await project.check()).problems).toMatchObject([{ code: 'regression', id: 'b/one' }]);
  expect((await project.check(['--only', 'a*'])).status).toBe(0);
});

test("--only keeps the other fixtures' hashes, and refuses to mix tokenizers", async () => {
  const scenarios = { a: { tool: 'say', fixture: 'a' }, b: { tool: 'say', fixture: 'b' } };
  const config = { fixtures: { a: { text: 'a' }, b: { text: 'b' } }, scenarios };
  const project = toyProject({ say: 'hi' }, config);
  await project.bless();
  const whole = project.read(BASELINE);
  await project.bless(['--only', 'a']);
  expect(project.read(BASELINE)).toBe(whole);

  project.configure({ ...config, tokenizer: 'o200k_base' });
  expect(await project.report(['bless', '--only', 'a'])).toMatchObject({
    status: 2,
    problems: [{ message: expect.stringContaining('mix two encodings') }],
  });
  expect(project.read(BASELINE)).toBe(whole);
});

test('a reformatted baseline stays until a figure changes, and is then replaced in one step', async () => {
  const project = toyProject({ say: 'hi' });
  await project.bless();
  const reformatted = JSON.stringify(JSON.parse(project.read(BASELINE)), null, '\t').replaceAll('\n', '\r\n');
  project.write(BASELINE, reformatted);
  await project.bless();
  expect(project.read(BASELINE)).toBe(reformatted);

  // A write in place, which a kill could leave half done, would show through the second link.
  linkSync(project.path(BASELINE), project.path('second-link'));
  project.serve({ say: 'hi there' });
  await project.bless();
  expect(project.read(BASELINE)).toContain('"returned": 2');
  expect(project.read('second-link')).toBe(reformatted);
});

test('nothing selected, and a shard for bless, exit 2', async () => {
  const project = toyProject({ search: 'hi' });
  const report = await project.check(['--only', 'serch']);
  expect(report).toMatchObject({ status: 2, verdict: 'error', rows: [] });
  expect(report.problems[0].message).toContain('Did you mean "search"?');
  expect((await project.check(['--shard', '2/2'])).status).toBe(2);
  expect((await project.report(['bless', '--shard', '1/2'])).problems[0].message).toContain(
    'takes no --shard',
  );
});

test('LUMEN_BENCH_BLESS=1 makes check bless, except if CI is set', async () => {
  const project = toyProject({ say: 'hi' });
  const inCi = await project.check([], { env: { LUMEN_BENCH_BLESS: '1', CI: 'true' } });
  expect(inCi).toMatchObject({ status: 1, stderr: expect.stringContaining('ignored where CI is set') });
  expect(project.exists(BASELINE)).toBe(false);
  expect(await project.check([], { env: { LUMEN_BENCH_BLESS: '1' } })).toMatchObject({
    status: 0,
    command: 'bless',
  });
  expect((await project.check()).status).toBe(0);
});

test('blessings on two branches merge cleanly', async () => {
  const project = toyProject({ a: words(10), b: words(10) });
  await project.bless();
  project.commit('Start');
  const blessOn = async (branch, tools) => {
    project.git('checkout', '-b', branch, 'main');
    project.serve(tools);
    await project.bless();
    project.git('checkout', 'tools.mjs');
    project.commit(branch);
  };
  await blessOn('one', { a: words(11), b: words(10) });
  await blessOn('two', { a: words(10), b: words(12) });
  project.git('merge', 'one');
  project.serve({ a: words(11), b: words(12) });
  expect((await project.check()).summary.statuses.unchanged).toBe(4);
});

test('for any replies, bless then check passes, and one token more in any of them fails', async () => {
  // Without separators, since a path of this machine would rightly be rewritten.
  const anyText = fc.string({ unit: 'grapheme', maxLength: 200 }).map((text) => text.replace(/[/\\\r]/g, ''));
  const reply = fc.record({ text: anyText, structured: anyText, description: anyText });
  const toolOf = ({ text, structured, description }) => ({
    description,
    call: { content: [{ type: 'text', text }], structuredContent: { structured } },
  });
  const cost = (name, fields, field, tokenizer) => {
    const { description, call } = toolOf(fields);
    const counted = {
      text: fields.text,
      structured: JSON.stringify(call.structuredContent),
      description: JSON.stringify({ name, description, inputSchema: { type: 'object' } }),
    };
    return tokens(counted[field], tokenizer);
  };

  const suite = fc.array(fc.tuple(reply, fc.constantFrom('text', 'structured', 'description')), {
    minLength: 10,
    maxLength: 20,
  });
  const property = fc.asyncProperty(
    suite,
    fc.constantFrom('cl100k_base', 'o200k_base'),
    async (cases, tokenizer) => {
      // The full stop keeps the added word from merging with what is there.
      const toolsWith = (suffix) =>
        cases.map(([fields, field], index) => [
          `t${index}`,
          { ...fields, [field]: `${fields[field]}. end${suffix}` },
          field,
        ]);
      const serve = (tools) => Object.fromEntries(tools.map(([name, fields]) => [name, toolOf(fields)]));
      const [before, after] = [toolsWith(''), toolsWith(' word')];
      const project = toyProject(serve(before), { tokenizer });
      await project.bless();
      expect((await project.check()).problems).toEqual([]);

      project.serve(serve(after));
      const report = await project.check();
      expect(report.codes).toEqual(cases.map(() => 'regression'));
      for (const [name, fields, field] of after) {
        const to = cost(name, fields, field, tokenizer);
        const row = report.row(name, field === 'description' ? 'definition' : 'scenario');
        expect(row.changes).toContainEqual({
          figure: field === 'structured' ? field : 'text',
          from: to - 1,
          to,
        });
      }
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 2, endOnFailure: true });
});
