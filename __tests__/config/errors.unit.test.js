import { describe, expect, test } from 'vitest';
import { projectFrom } from '../../src/config/project.js';
import { parseSource } from '../../src/config/source.js';
import { InputError } from '../../src/support/errors.js';
import { Secrets } from '../../src/support/secrets.js';

const SERVER = 'server: { command: node server.js }\n';
const scenario = (body) =>
  `${SERVER}fixtures: { big.rs: { text: a } }\nscenarios:\n  read:\n    tool: read\n    ${body}\n`;
const fixture = (line) => `${SERVER}fixtures:\n  ${line}\n`;

function refusal(config) {
  try {
    projectFrom(parseSource('lumen-bench.yml', config), '.', { env: {}, secrets: new Secrets() });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return 'accepted';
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
      ':3: fixtures.a: expected a mapping with one of: generate, text, template, copy, module, command.',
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
  ])('%j', (config, message) => {
    const found = refusal(config);
    expect(found).toMatch(/^lumen-bench\.yml:\d+: /);
    expect(found).toContain(message);
  });

  test.each([
    ['server: { command: x }\nscenarios: { s: { tool: a, prompt: b } }', 'has both `tool` and `prompt`'],
    [
      'server: { command: x }\nscenarios: { s: { resource: "a://b", args: { c: 1 } } }',
      'a resource takes no arguments',
    ],
    [
      'server: { command: x }\nscenarios: { s: { steps: [{ args: {} }] } }',
      'scenarios.s.steps[0]: needs a `tool`',
    ],
    [
      'server: { url: "http://127.0.0.1/" }\nvariants: { slim: { env: { A: b } } }',
      'it needs `server.command`',
    ],
    ['server: { module: a.js }\nvariants: { slim: { args: [a] } }', 'a module takes no arguments'],
    [
      'server: { command: x }\nvariants: { v: {} }\nscenarios: { "v:s": { tool: a } }',
      'belong to that variant',
    ],
    ['server: { command: [x, "${port.db}"] }', 'unknown placeholder ${port.db}'],
    ['tokenizer: { name: cl100k_base, command: x }', 'is the name of a built-in encoding'],
    ['clients: [codx]', 'Did you mean "codex"?'],
  ])('%j', (config, message) => expect(refusal(config)).toContain(message));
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
  ])('%s', (_, config, message) => {
    expect(refusal(config)).toContain(message);
  });
});
