import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Folder } from '../support/project.js';

const SERVER = 'server: { command: node server.js }\n';
const scenario = (body) =>
  `${SERVER}fixtures: { big.rs: { text: a } }\nscenarios:\n  read:\n    tool: read\n    ${body}\n`;
const fixture = (line) => `${SERVER}fixtures:\n  ${line}\n`;

async function refusal(config, files = {}) {
  const report = await new Folder({ 'lumen-bench.yml': config, ...files }).check();
  expect(report).toMatchObject({ status: 2, verdict: 'error', codes: ['bad-input'] });
  return report.problems[0].message;
}

describe('an error names the file, line and key, and the fix', () => {
  test.each([
    [`${SERVER}scenaros: {}`, ':2: scenaros: unknown key "scenaros". Did you mean "scenarios"?'],
    ['server:\n  comand: x', ':2: server.comand: unknown key "comand". Did you mean "command"?'],
    ['server:\n  command: x\n  timeout: soon', ':3: server.timeout: expected a number, found "soon".'],
    ['server: { env: {} }', ':1: server: needs a `command`, a `url` or a `module`.'],
    ['server: { command: node a.js, build: "tsc && cp a b" }', ':1: server.build: no shell is used'],
    ['server: { command: KEY=1 node a.js }', ':1: server.command: no shell is used'],
    ['server: { command: node, args: [a.js] }', 'Put them in `command`'],
    [scenario('expect: { contains: [""] }'), 'must not be empty'],
    ['server: { command: [] }', ':1: server.command: must name a program.'],
    ['server: { url: "localhost:3000" }', ':1: server.url: must start with http://'],
    [`${SERVER}tokenizer: cl100k`, ':2: tokenizer: "cl100k" is not valid. Valid: cl100k_base, o200k_base.'],
    [`${SERVER}scrub: [timestamp]`, ':2: scrub[0]: "timestamp" is not valid. Did you mean "timestamps"?'],
    [`${SERVER}scrub:\n  - uuids\n  - { pattern: "(" }`, ':4: scrub[1].pattern: Invalid regular expression'],
    [`${SERVER}scrub: [{ patern: a }]`, 'Did you mean "pattern"?'],
    [`${SERVER}waive:\n  drop:`, ':3: waive.drop: give the reason'],
    [`${SERVER}fixtureDir: .fixtures`, ':2: fixtureDir: is hidden'],
    [`${SERVER}fixtureDir: ../elsewhere`, ':2: fixtureDir: reaches outside'],
    [`${SERVER}fixtureDir: .`, ':2: fixtureDir: '],
    [
      scenario('fixture: bug.rs'),
      ':6: scenarios.read.fixture: there is no fixture "bug.rs". Did you mean "big.rs"?',
    ],
    [
      scenario('args: { path: "${projet}" }'),
      ':6: scenarios.read.args.path: unknown placeholder ${projet}. Did you mean "project"?',
    ],
    [scenario('args: { path: "${fixture}" }'), 'This scenario has no `fixture`.'],
    [scenario('args: { id: "${saved.id}" }'), 'No earlier step saves that name.'],
    [scenario('args: { id: "${tmp" }'), 'is never closed'],
    [scenario('pin: [_meta]'), ':6: scenarios.read.pin[0]: expected a JSON pointer'],
    [scenario('expect: { contain: [a] }'), 'Did you mean "contains"?'],
    [scenario('gate: ceiling'), ':6: scenarios.read.gate: a ceiling needs a limit of its own.'],
    [scenario('steps: [{ tool: a }]'), ':4: scenarios.read: has `steps`'],
    [scenario('limits: { maxTokens: -1 }'), 'maxTokens: must be at least 0.'],
    [
      fixture('a: { generate: sorce }'),
      ':3: fixtures.a.generate: "sorce" is not valid. Did you mean "source"?',
    ],
    [fixture('a: { generate: source, itmes: 2 }'), 'Did you mean "items"?'],
    [fixture('a: { txet: b }'), 'Did you mean "text"?'],
    [fixture('a: { text: 5 }'), 'fixtures.a.text: expected text, found 5. Put it in quotes.'],
    [
      fixture('a: hello'),
      ':3: fixtures.a: expected a mapping with one of: generate, text, template, copy, module.',
    ],
    [fixture('../a: { text: b }'), ':3: fixtures.../a: this fixture name reaches outside its folder'],
    [fixture('a\\..\\..\\b: { text: b }'), 'reaches outside its folder'],
    [fixture('/etc/a: { text: b }'), 'reaches outside its folder'],
    [fixture('C:/a: { text: b }'), 'reaches outside its folder'],
    [fixture('nul.txt: { text: b }'), 'Windows does not allow'],
    [
      fixture('a.txt: { text: b }\n  A.txt: { text: b }'),
      ':4: fixtures.A.txt: this fixture name differs from "a.txt" only in letter case',
    ],
    [fixture('a: { text: b }\n  a/b: { text: b }'), 'overlaps "a"'],
  ])('%j', async (config, message) => {
    const found = await refusal(config);
    expect(found).toMatch(/^lumen-bench\.yml:\d+: /);
    expect(found).toContain(message);
  });

  test('every error is given at once', async () => {
    expect((await refusal(`${SERVER}ratchet: 1\ntokenizer: x`)).split('\n')).toHaveLength(2);
  });

  test('a missing secret is named, with what a maintainer can do', async () => {
    const message = await refusal(scenario('args: { key: "${env.LUMEN_NO_SUCH_KEY}" }'));
    expect(message).toMatch(/:6: .*LUMEN_NO_SUCH_KEY is not set.*forks.*maintainer/);
  });

  test('no config, and two configs', async () => {
    expect((await new Folder().check()).problems[0].message).toContain('lumen-bench init');
    expect(await refusal(SERVER, { 'lumen-bench.json': '{}' })).toContain('--config');
  });
});

describe('a file that is not sound YAML', () => {
  test.each([
    ['a tab', 'server:\n\tcommand: x\n', ':2: this line is indented with a tab'],
    [
      'a duplicate id',
      `${SERVER}scenarios:\n  a/b: { tool: x }\n  a/b: { tool: y }\n`,
      ':4: duplicate key "a/b"',
    ],
    ['an unquoted placeholder', scenario('args: { path: ${fixture} }'), ':6: ${fixture} needs quotes'],
    [
      'an unquoted placeholder in a list',
      'server:\n  command: [node, ${project}/a.js]\n',
      ':2: ${project} needs quotes',
    ],
    [
      'a backslash in double quotes',
      'server:\n  module: "src\\server.js"\n',
      ':2: a backslash in double quotes',
    ],
    [
      'conflict markers',
      `${SERVER}<<<<<<< HEAD\nratchet: true\n=======\n>>>>>>> main\n`,
      ':2: there is a merge conflict',
    ],
    ['a no-break space', 'server:\u00a0\n  command: x\n', ':1: this line holds a no-break space'],
    ['nothing', '', 'the file is empty'],
    ['Latin-1', Buffer.from(`${SERVER}# Zoë\n`, 'latin1'), ':2: this is not valid UTF-8'],
  ])('%s', async (_, config, message) => {
    expect(await refusal(config)).toContain(message);
  });
});

describe('the stated limits', () => {
  test('a config above 16 MiB', async () => {
    expect(await refusal('#'.repeat(16 * 2 ** 20 + 1))).toContain('above the limit of 16 MiB');
  });

  test('more than 50,000 scenarios', async () => {
    const scenarios = Array.from({ length: 50_001 }, (_, index) => `  s${index}: { tool: a }\n`).join('');
    expect(await refusal(`${SERVER}scenarios:\n${scenarios}`)).toContain(
      '50,001 scenarios, above the limit of 50,000',
    );
  });

  test('aliases that multiply, or contain themselves', async () => {
    const levels = Array.from(
      { length: 12 },
      (_, level) => `x-${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`,
    );
    expect(await refusal(`x-0: &a0 ha\n${levels.join('\n')}`)).toContain('aliases expand');
    expect(await refusal('x-a: &a [*a]')).toMatch(/alias/);
  });

  test('deep nesting', async () => {
    expect(await refusal(`x-a: ${'['.repeat(5000)}${']'.repeat(5000)}`)).toContain('limit of 64 levels');
  });

  test.each([
    '{ template: "{i} row\\n", repeat: 9000000000 }',
    '{ generate: source, items: 10000000, lines: 1000 }',
    '{ copy: huge.bin }',
  ])('a fixture above 256 MiB: %s', async (huge) => {
    const config = `server: { command: node }\nfixtures:\n  huge: ${huge}\nscenarios: { a: { tool: a, fixture: huge } }`;
    const project = new Folder({ 'lumen-bench.yml': config, 'huge.bin': '' });
    truncateSync(project.path('huge.bin'), 256 * 2 ** 20 + 1);
    expect((await project.check()).problems[0].message).toMatch(/:3: fixtures\.huge: .*256 MiB/);
  });
});
