import { expect, test } from 'vitest';
import { BASELINE, TOY_SERVER, toyProject } from '../../support/project.js';

/** `answer` is the source of a function from a text to what the counter prints for it. */
function countedBy(answer, server = {}) {
  const counter = `import fs from 'node:fs';
    import { createInterface } from 'node:readline';
    fs.appendFileSync('starts.log', 'x');
    createInterface({ input: process.stdin }).on('line', (line) => {
      const printed = (${answer})(JSON.parse(line));
      if (printed !== undefined) console.log(String(printed));
    });`;
  const tokenizer = { name: 'characters', command: ['node', 'count.mjs'] };
  return toyProject({ say: 'é\u2028😀\nb' }, { tokenizer, server }, { 'count.mjs': counter });
}

test('one process counts a whole run, and the baseline records its name', async () => {
  const project = countedBy((text) => [...text].length);
  const blessed = await project.bless();
  expect(blessed.row('say', 'scenario').returned).toBe(5);
  expect(JSON.parse(project.read(BASELINE)).tokenizer).toBe('characters');

  project.serve({ say: 'abcdef' });
  expect(await project.check()).toMatchObject({
    codes: ['regression'],
    summary: { tokenizer: 'characters', delta: 1 },
  });
  expect(project.read('starts.log')).toBe('xx');
});

test('no step waits for the count of an earlier one, and an abandoned scenario is not counted', async () => {
  const answer = (text) => (text === 'one' && !fs.existsSync('called') ? 'too early' : text.length);
  const project = countedBy(answer);
  const second = async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    fs.writeFileSync('called', '');
    return 'two';
  };
  project.serve({ first: 'one', second });
  const tokenizer = { name: 'characters', command: ['node', 'count.mjs'] };
  const flow = (expect) => ({
    server: { command: ['node', TOY_SERVER] },
    tokenizer,
    scenarios: { flow: { steps: [{ tool: 'first', expect }, { tool: 'second' }] } },
  });

  project.configure(flow({ contains: 'ready' }));
  expect(await project.report(['bless'])).toMatchObject({ status: 1, codes: ['expectation'] });
  expect(project.exists('called')).toBe(false);

  project.configure(flow({ contains: 'one' }));
  expect((await project.bless()).row('flow').returned).toBe(6);
});

test.each([
  ['dies', () => (console.error('no module ctok'), process.exit(3)), 'exited with code 3'],
  ['ends early', () => process.exit(0), 'exited with code 0'],
  ['hangs', () => undefined, 'gave no count within server.timeout (2 s)'],
  ['prints something else', () => 'Loading...', 'printed "Loading..." in place of a count'],
  ['prints a fraction', () => 1.5, 'printed "1.5" in place of a count'],
  ['counts nothing', () => 0, 'counted 0 tokens'],
  ['prints two lines for each text', () => '1\n1', 'when nothing had been asked'],
])('a counter that %s is an error, and nothing is blessed', async (name, answer, cause) => {
  const project = countedBy(answer, name === 'hangs' ? { timeout: 2 } : {});
  const { status, problems } = await project.report(['bless']);
  expect({ status, problems }).toMatchObject({
    status: 2,
    problems: [{ code: 'server-fault', message: expect.stringContaining(cause) }],
  });
  expect(project.exists(BASELINE)).toBe(false);
});
